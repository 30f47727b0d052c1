import { useActions } from '../../actions/context.ts';
import { useCampaign } from '../../api/index.ts';
import { Button, IconButton, useKeys } from '../../ui/index.ts';
import styles from './RoundBar.module.css';

/** What a fight needs of the Table screen, so that it can be run without leaving the map. */
export function RoundBar() {
  const { clock, undo: undoable, redo: redoable } = useCampaign().table;
  const { run, undo, redo } = useActions();
  const fighting = clock.round !== undefined;
  const advance = () => run({ action: fighting ? 'next-round' : 'start-fight' });
  useKeys({ n: advance });
  return (
    <div className={styles.round}>
      {fighting && <p role="status">Round {clock.round}</p>}
      <Button variant="quiet" size="small" icon={fighting ? 'next' : 'swords'} onPress={advance}>
        {fighting ? 'Next round' : 'Start a fight'}
      </Button>
      <IconButton
        icon="undo"
        size="small"
        label={`Undo: ${undoable?.headline ?? 'nothing'}`}
        isDisabled={!undoable}
        onPress={() => undo()}
      />
      <IconButton
        icon="redo"
        size="small"
        label={`Redo: ${redoable?.headline ?? 'nothing'}`}
        isDisabled={!redoable}
        onPress={() => redo()}
      />
    </div>
  );
}
