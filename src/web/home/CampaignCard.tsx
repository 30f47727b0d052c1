import { useMutation, useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { type FormEvent, useState } from 'react';
import { Link } from 'wouter';
import { listed } from '../../engine/words.ts';
import type { CampaignSummary } from '../../host/api-types.ts';
import { fileStemFor } from '../../storage/file-names.ts';
import { api, fetchFile } from '../api/index.ts';
import common from '../styles/common.module.css';
import {
  Button,
  ButtonBar,
  Dialog,
  ErrorNotice,
  Icon,
  IconButton,
  Menu,
  saveFile,
  TextField,
  toast,
  useDraftState,
} from '../ui/index.ts';
import styles from './CampaignCard.module.css';

export function campaignPath({ id }: CampaignSummary): string {
  return `/c/${encodeURIComponent(id)}`;
}

/** Makes a change to a campaign, then shows the list as it stands. */
function useCampaignChange() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (change: () => Promise<CampaignSummary>) => change(),
    onSuccess: () => client.invalidateQueries({ queryKey: ['campaigns'] }),
  });
}

export function CampaignCard({ campaign }: { campaign: CampaignSummary }) {
  const { title, ruleset, party, clock, last } = campaign;
  return (
    <li className={clsx(common.card, styles.campaignCard)}>
      <p className={clsx(common.eyebrow, styles.ruleSet)}>{ruleset.name}</p>
      <h2>
        <Link href={campaignPath(campaign)}>{title}</Link>
      </h2>
      <p className={common.grow}>{listed(party) || 'No casters yet'}</p>
      <div className={styles.campaignCardFoot}>
        <p>
          <Icon name="hourglass" /> {clock}
        </p>
        <p>
          {last
            ? `${new Date(last.writtenAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}: ${last.headline}`
            : 'Not played yet'}
        </p>
      </div>
      <CampaignMenu campaign={campaign} />
    </li>
  );
}

function CampaignMenu({ campaign }: { campaign: CampaignSummary }) {
  const { id, title, archived } = campaign;
  const [renaming, setRenaming] = useState(false);
  const { mutateAsync } = useCampaignChange();
  const change = (done: string, call: () => Promise<CampaignSummary>) =>
    mutateAsync(call).then(
      (changed) => toast({ text: `${done}: ${changed.title}` }),
      (error: Error) => toast({ text: error.message, tone: 'bad' }),
    );
  const duplicate = () => api('POST /api/campaigns/:id/duplicate', { params: { id }, body: {} });
  const shelve = () => api('PATCH /api/campaigns/:id', { params: { id }, body: { archived: !archived } });
  const download = () =>
    fetchFile('/api/campaigns/:id/download', { id }).then(
      (file) => saveFile(`${fileStemFor(campaign.title)}.json`, file),
      (error: Error) => toast({ text: error.message, tone: 'bad' }),
    );
  return (
    <>
      <Menu
        trigger={<IconButton icon="more" label={`Manage ${title}`} />}
        choices={[
          { label: 'Rename', icon: 'pencil', run: () => setRenaming(true) },
          { label: 'Duplicate', icon: 'copy', run: () => change('Copy made', duplicate) },
          { label: 'Download', icon: 'download', run: download },
          archived
            ? { label: 'Bring back', icon: 'undo', run: () => change('Back in play', shelve) }
            : { label: 'Archive', icon: 'book', run: () => change('Archived', shelve) },
        ]}
      />
      {renaming && <RenameDialog campaign={campaign} onClose={() => setRenaming(false)} />}
    </>
  );
}

function RenameDialog({ campaign, onClose }: { campaign: CampaignSummary; onClose(): void }) {
  const [title, setTitle, kept] = useDraftState(`title ${campaign.id}`, campaign.title);
  const { mutate, error, isPending } = useCampaignChange();
  function rename(event: FormEvent) {
    event.preventDefault();
    mutate(() => api('PATCH /api/campaigns/:id', { params: { id: campaign.id }, body: { title } }), {
      onSuccess() {
        kept.forget();
        onClose();
      },
    });
  }
  return (
    <Dialog title="Rename the campaign" onClose={onClose}>
      <form className={common.stack} onSubmit={rename}>
        <TextField label="Title" value={title} onChange={setTitle} required autoFocus />
        {error && <ErrorNotice error={error} />}
        <ButtonBar>
          <Button type="submit" variant="primary" isPending={isPending}>
            Rename
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
