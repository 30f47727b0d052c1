import { clsx } from 'clsx';
import { useActions } from '../actions/context.ts';
import { useCampaign, usePreview } from '../api/index.ts';
import { Turns } from '../fight/Turns.tsx';
import { TurnsMenu } from '../fight/TurnsMenu.tsx';
import { useAdvance } from '../fight/use-advance.ts';
import common from '../styles/common.module.css';
import { Button, Icon, IconButton, Menu, useKeys } from '../ui/index.ts';
import styles from './ClockBar.module.css';

const HOUR = 3600;

/** The rule set's own name for sleeping, if it has such an activity. */
function useSleep(): string | undefined {
  const fields = usePreview({ action: 'pass-time', odds: false }).data?.form.fields;
  const each = fields?.find(({ name }) => name === 'activity');
  const activity = each?.kind === 'each' ? each.items[0]?.field : undefined;
  const values = activity?.kind === 'choice' ? activity.choices.map(({ value }) => value) : [];
  return ['sleep', 'rest'].find((name) => values.includes(name));
}

/** These have a place of their own, on a card or on another screen. */
const OFFERED_ELSEWHERE = /^((add|create|edit|remove)-(caster|figures?|spell)|set-option|set-table|copy|award)$/;

function GmTools() {
  const { open } = useActions();
  const tools = useCampaign().table.actions.filter(({ id, group }) => group === 'gm' && !OFFERED_ELSEWHERE.test(id));
  return (
    <Menu
      trigger={<IconButton icon="sliders" variant="plain" label="The GM’s tools" />}
      choices={tools.map(({ id, title }) => ({ label: title, run: () => open(id) }))}
    />
  );
}

export function ClockBar() {
  const { clock, undo: undoable, redo: redoable } = useCampaign().table;
  const { run, open, undo, redo } = useActions();
  const sleep = useSleep();
  const { fighting, label, advance } = useAdvance();
  const hour = (clock.seconds / HOUR) % 24;
  const rest = () => open('pass-time', { hours: 8, ...(sleep && { activity: sleep }) });
  const passTime = () => open('pass-time', { hours: 1 });
  useKeys({ s: rest, t: passTime });
  return (
    <section className={styles.clockBar} aria-label="Clock">
      <p className={styles.clock} role="status">
        <Icon name={hour >= 6 && hour < 20 ? 'sun' : 'moon'} />
        <span>{clock.text}</span> {fighting && <span className={styles.round}>Round {clock.round}</span>}
      </p>
      <div className={clsx(common.row, styles.clockActions)}>
        <Button icon={fighting ? 'next' : 'swords'} shortcut="N" onPress={advance}>
          {label}
        </Button>
        <TurnsMenu />
        {fighting && <Button onPress={() => run({ action: 'end-fight' })}>End the fight</Button>}
        <Button icon="moon" onPress={rest}>
          Rest
        </Button>
        <Button icon="hourglass" onPress={passTime}>
          Pass time
        </Button>
      </div>
      <div className={clsx(common.row, styles.clockHistory)}>
        <GmTools />
        <IconButton
          icon="undo"
          variant="plain"
          label={undoable ? `Undo: ${undoable.headline}` : 'Nothing to undo'}
          isDisabled={!undoable}
          onPress={() => undo()}
        />
        <IconButton
          icon="redo"
          variant="plain"
          label={redoable ? `Redo: ${redoable.headline}` : 'Nothing to redo'}
          isDisabled={!redoable}
          onPress={() => redo()}
        />
      </div>
      <Turns />
    </section>
  );
}
