import { counted } from '../../engine/words.ts';
import type { EntryView, ResultView } from '../../host/api-types.ts';
import { useCampaign } from '../api/index.ts';
import { EntryButtons } from '../log/Entry.tsx';
import reportStyles from '../reports/Report.module.css';
import { Report } from '../reports/Report.tsx';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog } from '../ui/index.ts';
import { WaitingPanel } from './WaitingPanel.tsx';

interface Closing {
  onResult(result: ResultView): void;
  onClose(): void;
}

/** What came of an action, for a screen that has no place of its own for that. */
export function OutcomeDialog({
  entry,
  pending,
  onResult,
  onClose,
}: Closing & { entry?: EntryView | undefined; pending?: number | undefined }) {
  const waiting = useCampaign().table.waiting.find((each) => each.pending === pending);
  if (waiting) {
    return (
      <Dialog
        title={waiting.obstacle ? 'Held up' : waiting.need?.kind === 'dice' ? 'Dice needed' : 'An answer is needed'}
        onClose={onClose}
      >
        <WaitingPanel waiting={waiting} onResult={(result) => result.status !== 'refused' && onResult(result)} />
      </Dialog>
    );
  }
  if (!entry) return null;
  return (
    <Dialog title={entry.headline} summary={entry.when} onClose={onClose}>
      <Report lines={entry.lines} moves={entry.moves} caster={entry.caster} />
      <ButtonBar>
        <Button variant="primary" onPress={onClose} autoFocus>
          Done
        </Button>
        <EntryButtons entry={entry} />
      </ButtonBar>
    </Dialog>
  );
}

export function ConflictDialog({
  result,
  onConfirm,
  onClose,
}: {
  result: ResultView;
  onConfirm(): void;
  onClose(): void;
}) {
  const { conflicts = [], headline } = result;
  return (
    <Dialog title="Undo these too?" summary={headline} onClose={onClose}>
      <ol className={reportStyles.lines} data-part="lines">
        {conflicts.map((entry) => (
          <li key={entry.seq}>
            <span>{entry.headline}</span> <span className={common.muted}>{entry.by}</span>
          </li>
        ))}
      </ol>
      <ButtonBar>
        <Button variant="danger" icon="undo" onPress={onConfirm}>
          Undo {counted(conflicts.length + 1, 'entry', 'entries')}
        </Button>
        <Button onPress={onClose}>Keep them</Button>
      </ButtonBar>
    </Dialog>
  );
}
