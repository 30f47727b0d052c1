import { type FormEvent, useState } from 'react';
import type { Board } from '../../../map/index.ts';
import common from '../../styles/common.module.css';
import { Button, ButtonBar, Dialog, NumberField, Switch } from '../../ui/index.ts';
import type { Act } from '../tools/act.ts';
import pairStyles from './pair.module.css';

interface PictureDialogProps {
  readonly picture: NonNullable<Board['picture']>;
  readonly act: Act;
  onClose(): void;
}

const tidy = (value: number) => Number(value.toFixed(2));

/** Lines a picture's own squares up with the map's. */
export function PictureDialog({ picture, act, onClose }: PictureDialogProps) {
  const [across, setAcross] = useState<number | undefined>(tidy(picture.width));
  const [left, setLeft] = useState<number | undefined>(picture.origin[0]);
  const [top, setTop] = useState<number | undefined>(picture.origin[1]);
  const [resize, setResize] = useState(true);

  async function save(event: FormEvent) {
    event.preventDefault();
    const width = across ?? picture.width;
    const height = (width * picture.height) / picture.width;
    const [x, y] = [left ?? 0, top ?? 0];
    if (!(await act('set-map-picture', { picture: { ...picture, width, height, origin: [x, y] } }))) return;
    if (resize) await act('resize-map', { width: Math.ceil(tidy(x + width)), height: Math.ceil(tidy(y + height)) });
    onClose();
  }

  return (
    <Dialog
      title="Fit the picture to the grid"
      summary="Count the squares along the picture's top edge."
      onClose={onClose}
    >
      <form className={common.stack} onSubmit={save}>
        <NumberField label="Squares across" min={1} value={across} onChange={setAcross} autoFocus />
        <div className={pairStyles.pair}>
          <NumberField label="Shift right" unit="squares" fallback={0} value={left} onChange={setLeft} />
          <NumberField label="Shift down" unit="squares" fallback={0} value={top} onChange={setTop} />
        </div>
        <Switch label="Make the map as large as the picture" value={resize} onChange={setResize} />
        <ButtonBar>
          <Button type="submit" variant="primary">
            Fit it
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
