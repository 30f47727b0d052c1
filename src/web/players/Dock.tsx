import { useEffect, useState } from 'react';
import type { EntryView, Overview } from '../../host/api-types.ts';
import { WaitingPanel } from '../actions/WaitingPanel.tsx';
import { useCampaign } from '../api/index.ts';
import { EntryButtons } from '../log/Entry.tsx';
import { Report } from '../reports/Report.tsx';
import common from '../styles/common.module.css';
import { Button, ButtonBar } from '../ui/index.ts';
import styles from './Dock.module.css';

const BUZZ_MS = 200;

function concerns({ creatures }: Overview, { caster, lines, moves, group }: EntryView): boolean {
  const named = [caster, ...[...lines, ...moves].map(({ who }) => who)];
  return group !== 'map' && creatures.some(({ name, yours }) => yours && named.includes(name));
}

/** The latest thing to happen to the player's own characters, until they have read it. */
function useUnread(): [EntryView | undefined, () => void] {
  const { table } = useCampaign();
  const newest = table.log.at(-1)?.seq ?? 0;
  const [read, setRead] = useState(newest);
  const entry = table.log.findLast((each) => each.seq > read && concerns(table, each));
  return [entry, () => setRead(newest)];
}

/** Under the thumb on every tab: the dice or answer that is wanted of the player, or else what just befell them. */
export function Dock({ hidden }: { hidden: boolean }) {
  const { waiting, creatures } = useCampaign().table;
  const [unread, markRead] = useUnread();
  const own = creatures.filter(({ yours }) => yours).map(({ name }) => name);
  const asked = waiting.find(({ need }) => need);
  const concerning = waiting.filter(({ need, caster = '' }) => need || own.includes(caster));
  const shown = concerning.length > 0;
  const byAnother = asked !== undefined && !own.includes(asked.caster ?? '');
  useEffect(() => {
    if (byAnother && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [byAnother]);
  // Whatever came before is old news once something is waiting.
  useEffect(() => {
    if (shown || hidden) markRead();
  });

  return (
    <section
      className={styles.dock}
      data-part="dock"
      aria-label="For you"
      aria-live="polite"
      hidden={hidden}
      data-asked={asked && true}
    >
      {/* A player's number for a waiting action changes with each die, so it cannot be the key. */}
      {[...concerning.entries()].map(([place, each]) => (
        <WaitingPanel key={place} waiting={each} />
      ))}
      {!shown && unread && (
        <div className={common.stack}>
          <h2>{unread.headline}</h2>
          {unread.kind !== 'undo' && <Report lines={unread.lines} moves={unread.moves} />}
          <ButtonBar>
            <EntryButtons entry={unread} />
            <Button variant="primary" onPress={markRead}>
              Done
            </Button>
          </ButtonBar>
        </div>
      )}
    </section>
  );
}
