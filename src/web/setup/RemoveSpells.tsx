import { counted, listed, plural } from '../../engine/words.ts';
import type { SpellEntry } from '../../host/api-types.ts';
import { Button, ButtonBar, Dialog, ErrorNotice, Notice } from '../ui/index.ts';
import { useChange } from './use-change.ts';

export function RemoveSpells({ spells, onClose }: { spells: readonly SpellEntry[]; onClose(): void }) {
  const { change, error } = useChange(onClose);
  const names = spells.map(({ name }) => name);
  const casters = [...new Set(spells.flatMap(({ knownBy = [] }) => knownBy))];
  const what = names.length === 1 ? names[0] : counted(names.length, 'spell');
  return (
    <Dialog title={`Remove ${what}?`} summary="Undo brings back whatever you remove." onClose={onClose}>
      {casters.length > 0 && (
        <Notice tone="warning">
          {listed(casters)} will not be able to cast {plural(names.length, 'it', 'those that they know')} until the
          library has a spell of the same name again.
        </Notice>
      )}
      {error && <ErrorNotice error={error} />}
      <ButtonBar>
        <Button variant="danger" icon="trash" onPress={() => change('remove-spell', { name: names })}>
          Remove
        </Button>
        <Button onPress={onClose}>Cancel</Button>
      </ButtonBar>
    </Dialog>
  );
}
