import { useMutation } from '@tanstack/react-query';
import type { FormEvent } from 'react';
import { counted, listed } from '../../../engine/words.ts';
import type { UniversalVttMap } from '../../../formats/universal-vtt.ts';
import { EMPTY_BOARD } from '../../../map/records.ts';
import { useCampaign, useNamedDraft } from '../../api/index.ts';
import common from '../../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, Notice, NumberField } from '../../ui/index.ts';
import type { Act } from '../tools/act.ts';
import { storePicture } from './map-files.ts';

interface LoadMapDialogProps {
  readonly name: string;
  readonly loaded: UniversalVttMap;
  readonly act: Act;
  onClose(): void;
}

function contentsOf({ map: { width, height, walls = [], doors = [], obstacles = [] }, picture }: UniversalVttMap) {
  const parts = [counted(walls.length, 'wall'), counted(doors.length, 'door'), counted(obstacles.length, 'obstacle')];
  return `${width} × ${height} squares, with ${listed(picture ? [...parts, 'a picture'] : parts)}.`;
}

/** What a map file holds, before it replaces the map. */
export function LoadMapDialog({ name, loaded, act, onClose }: LoadMapDialogProps) {
  const { id } = useCampaign();
  const [squareYards, setSquareYards] = useNamedDraft<number | undefined>(`scale ${name}`, EMPTY_BOARD.squareYards);
  const { map, picture, warnings } = loaded;
  const loading = useMutation({
    async mutationFn() {
      const hash = picture && (await storePicture(id, new Blob([picture.bytes.slice()], { type: picture.type })));
      if (await act('load-map', { map: { ...map, squareYards, picture: picture && { hash, ...picture.frame } } }))
        onClose();
    },
  });
  function submit(event: FormEvent) {
    event.preventDefault();
    if (!loading.isPending) loading.mutate();
  }
  return (
    <Dialog title={`Load ${name}`} summary={contentsOf(loaded)} onClose={onClose}>
      <form className={common.stack} onSubmit={submit}>
        <p>It replaces the walls, doors and picture. Figures stay if they fit, and Undo brings the old map back.</p>
        {warnings.length > 0 && (
          <Notice tone="warning">
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </Notice>
        )}
        <NumberField
          label="One square"
          unit="yards"
          help="The file does not say."
          min={1}
          value={squareYards}
          onChange={setSquareYards}
        />
        {loading.error && <ErrorNotice error={loading.error} />}
        <ButtonBar>
          <Button type="submit" variant="primary" isPending={loading.isPending}>
            Load the map
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
