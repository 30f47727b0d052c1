import type { CampaignSummary } from '../../host/api-types.ts';
import { Button } from '../ui/index.ts';
import { lastCopyText, useCopiedFile, useSaveCopy } from './copies.ts';
import styles from './site.module.css';

/** On a campaign's card: when a copy was last saved, and the way to save one. */
export function CopyLine({ campaign: { id, title, entries } }: { campaign: CampaignSummary }) {
  const stored = useCopiedFile(id);
  const { mutate, isPending } = useSaveCopy(id);
  const isBehind = stored?.copy !== undefined && stored.copy.entries !== entries;
  return (
    <div className={styles.copyLine}>
      <p>
        {stored && lastCopyText(stored.copy)}
        {isBehind && ', and played since'}
      </p>
      <Button
        size="small"
        variant="quiet"
        icon="download"
        aria-label={`Save a copy of ${title}`}
        isPending={isPending}
        onPress={() => mutate()}
      >
        Save a copy
      </Button>
    </div>
  );
}
