import { type FormEvent, useState } from 'react';
import type { Board } from '../../../map/index.ts';
import { api, useCampaign } from '../../api/index.ts';
import { Clashes } from '../../forms/Clashes.tsx';
import { useMergedSave } from '../../forms/use-merged-save.ts';
import common from '../../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, NumberField, Switch } from '../../ui/index.ts';
import type { Act } from '../tools/act.ts';
import pairStyles from './pair.module.css';

type Picture = NonNullable<Board['picture']>;

interface PictureDialogProps {
  readonly picture: Picture;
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
  const [base, setBase] = useState(picture);
  const { id } = useCampaign();
  const merging = useMergedSave<Picture>();

  async function latest() {
    const { board } = await api('GET /api/campaigns/:id/map', { params: { id } });
    if (board.picture?.hash !== picture.hash) throw new Error('The picture was replaced or removed elsewhere.');
    return { value: board.picture };
  }
  function rebase(stored: Picture, { width, origin }: Picture) {
    setBase(stored);
    setAcross(tidy(width));
    setLeft(origin[0]);
    setTop(origin[1]);
  }
  async function fit(fitted: Picture) {
    const { width, height, origin } = fitted;
    if (!(await act('set-map-picture', { picture: fitted }))) return;
    const size = { width: Math.ceil(tidy(origin[0] + width)), height: Math.ceil(tidy(origin[1] + height)) };
    if (resize) await act('resize-map', size);
    onClose();
  }
  function save(event: FormEvent) {
    event.preventDefault();
    const width = across === undefined || across === tidy(base.width) ? base.width : across;
    const height = base.height * (width / base.width);
    merging.save({ base, mine: { ...base, width, height, origin: [left ?? 0, top ?? 0] }, latest, rebase, save: fit });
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
          <Clashes clashes={merging.clashes} />
          {merging.error && <ErrorNotice error={merging.error} />}
          <Button type="submit" variant="primary">
            Fit it
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
