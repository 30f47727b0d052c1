import { useActions } from '../../actions/context.ts';
import { useCampaign } from '../../api/index.ts';
import { useAdvance } from '../../fight/use-advance.ts';
import { Button, IconButton } from '../../ui/index.ts';
import styles from './RoundBar.module.css';

/** What a fight needs of the Table screen, so that it can be run without leaving the map. */
export function RoundBar() {
  const { clock, turns, undo: undoable, redo: redoable } = useCampaign().table;
  const { stage } = useCampaign();
  const { undo, redo } = useActions();
  const { fighting, label, advance } = useAdvance();
  return (
    <div className={styles.round}>
      {fighting && (
        <p role="status">
          Round {clock.round}
          {turns?.current && `: ${turns.current}`}
        </p>
      )}
      {!stage && (
        <Button variant="quiet" size="small" icon={fighting ? 'next' : 'swords'} onPress={advance}>
          {label}
        </Button>
      )}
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
