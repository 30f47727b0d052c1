import { type DragEvent, useEffect, useRef, useState } from 'react';
import type { TurnsView } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Icon, IconButton, Menu, type MenuChoice } from '../ui/index.ts';
import styles from './TurnOrder.module.css';

/** Changing the order: by dragging, or from each name's menu for a keyboard or a thumb. */
function useReordering(order: readonly string[]) {
  const { run } = useActions();
  const [drag, setDrag] = useState<{ name: string; over?: string }>();
  const set = (names: readonly string[]) => run({ action: 'set-turn-order', input: { order: names } });
  const without = (name: string) => order.filter((each) => each !== name);
  const move = (name: string, to: number) => set(without(name).toSpliced(to, 0, name));
  function choicesFor(name: string, place: number): MenuChoice[] {
    const choices = [
      place > 1 && { label: 'Move to the start', run: () => move(name, 0) },
      place > 0 && { label: 'Move earlier', run: () => move(name, place - 1) },
      place < order.length - 1 && { label: 'Move later', run: () => move(name, place + 1) },
      order.length > 1 && { label: 'Leave out', danger: true, run: () => set(without(name)) },
    ];
    return choices.filter((choice) => choice !== false);
  }
  const dragging = (name: string, place: number) => ({
    draggable: true,
    'data-drop': drag?.over === name ? (order.indexOf(drag.name) < place ? 'after' : 'before') : undefined,
    onDragStart({ dataTransfer }: DragEvent) {
      dataTransfer.setData('text/plain', name);
      setDrag({ name });
    },
    onDragOver(event: DragEvent) {
      if (!drag || drag.name === name) return;
      event.preventDefault();
      if (drag.over !== name) setDrag({ ...drag, over: name });
    },
    onDrop(event: DragEvent) {
      event.preventDefault();
      if (drag) move(drag.name, place);
    },
    onDragEnd: () => setDrag(undefined),
  });
  return { choicesFor, dragging, add: (name: string) => move(name, order.length) };
}

export default function TurnOrder({ turns: { order, current } }: { turns: TurnsView }) {
  const { isGm, table } = useCampaign();
  const { choicesFor, dragging, add } = useReordering(order);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const item = list.current?.children[order.indexOf(current ?? '')];
    if (item instanceof HTMLElement) list.current?.scrollTo({ left: item.offsetLeft - item.offsetWidth });
  }, [order, current]);
  const cards = order.flatMap((name) => table.creatures.find((each) => each.name === name) ?? []);
  const leftOut = table.creatures.filter((card) => !cards.includes(card));
  const isYours = !isGm && cards.some(({ name, yours }) => yours && name === current);
  return (
    <section className={styles.turns} data-part="turns" aria-label="Turns">
      <p className={isYours ? styles.yours : common.visuallyHidden} aria-live="polite">
        {isYours ? 'Your turn' : current && `It is ${current}’s turn.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long order */}
      <ol ref={list} aria-label="Turn order" tabIndex={0}>
        {cards.map(({ name, side, down, hidden, outOfSight }, place) => (
          <li
            key={name}
            aria-current={name === current || undefined}
            data-side={side}
            data-down={down}
            {...(isGm && dragging(name, place))}
          >
            {(hidden || outOfSight) && <Icon name="hidden" />}
            <span>{name}</span>
            {down && <span className={common.visuallyHidden}>, down</span>}
            {isGm && order.length > 1 && (
              <Menu
                trigger={<IconButton icon="more" size="small" label={`Move ${name}`} />}
                choices={choicesFor(name, place)}
              />
            )}
          </li>
        ))}
      </ol>
      {isGm && leftOut.length > 0 && (
        <Menu
          trigger={<IconButton icon="plus" size="small" label="Add to the order" />}
          choices={leftOut.map(({ name }) => ({ label: name, run: () => add(name) }))}
        />
      )}
    </section>
  );
}
