import { clsx } from 'clsx';
import type { CampaignList, CampaignSummary } from '../../host/api-types.ts';
import { api } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, toast } from '../ui/index.ts';
import { useCampaignChange } from './use-campaigns.ts';
import { dateOf, momentOf, originOf } from './wording.ts';

export function DeleteDialog({ campaign, onClose }: { campaign: CampaignSummary; onClose(): void }) {
  const { id, title, last } = campaign;
  const { mutate, error, isPending } = useCampaignChange();
  async function remove() {
    await api('DELETE /api/campaigns/:id', { params: { id } });
    toast({ text: `Deleted: ${title}` });
  }
  const played = last ? `Last played ${momentOf(last.writtenAt)}` : 'Not played yet';
  return (
    <Dialog title={`Delete ${title}?`} summary={[originOf(campaign) ?? [], played].flat().join('. ')} onClose={onClose}>
      <p>
        The players’ links stop working now. For 30 days you can bring it back from this screen. After that it is gone
        for good, with its backups.
      </p>
      {error && <ErrorNotice error={error} />}
      <ButtonBar>
        <Button autoFocus onPress={onClose}>
          Keep it
        </Button>
        <Button variant="danger" icon="trash" isPending={isPending} onPress={() => mutate(remove)}>
          Delete
        </Button>
      </ButtonBar>
    </Dialog>
  );
}

export function DeletedCampaigns({ deleted }: Pick<CampaignList, 'deleted'>) {
  const { mutate, error } = useCampaignChange();
  return (
    <details className={common.fold}>
      <summary>Deleted ({deleted.length})</summary>
      <ul className={common.stack}>
        {deleted.map((campaign) => (
          <li key={campaign.id} className={clsx(common.card, common.row, common.spread)}>
            <div>
              <h3>{campaign.title}</h3>
              <p className={clsx(common.muted, common.small)}>
                {[campaign.ruleset.name, originOf(campaign) ?? [], `Kept until ${dateOf(campaign.keptUntil)}`]
                  .flat()
                  .join(' · ')}
              </p>
            </div>
            <Button
              icon="undo"
              onPress={() => mutate(() => api('POST /api/campaigns/:id/undelete', { params: { id: campaign.id } }))}
            >
              Bring back
            </Button>
          </li>
        ))}
      </ul>
      {error && <ErrorNotice error={error} />}
    </details>
  );
}
