import { useEffect } from 'react';
import { useCampaign } from '../api/index.ts';
import topBarStyles from '../shell/TopBar.module.css';
import { Button, IconButton, Notice } from '../ui/index.ts';
import { lastCopyText, useCopiedFile, useSaveCopy } from './copies.ts';
import { WarningIfMissed } from './FirstVisit.tsx';
import { keepForOffline } from './offline.ts';
import { Warnings } from './Warnings.tsx';

/** About an evening's play. */
const ENTRIES_BEFORE_REMINDER = 100;

export function SaveCopyButton() {
  const { id } = useCampaign();
  const { mutate } = useSaveCopy(id);
  const label = `Save a copy. ${lastCopyText(useCopiedFile(id)?.copy)}`;
  return <IconButton icon="download" label={label} onPress={() => mutate()} />;
}

export function CampaignNotices() {
  const { id, table } = useCampaign();
  const stored = useCopiedFile(id);
  const { mutate } = useSaveCopy(id);
  const uncopied = (table.log.at(-1)?.seq ?? 0) - (stored?.copy?.entries ?? 0);
  useEffect(() => {
    keepForOffline();
    // Firefox puts the question to the user, so it waits until there is something to keep.
    navigator.storage.persist();
  }, []);
  return (
    <div role="status" className={topBarStyles.notices}>
      <WarningIfMissed />
      <Warnings />
      {stored && uncopied >= ENTRIES_BEFORE_REMINDER && (
        <Notice>
          <p>The last {uncopied} entries are in this browser only.</p>
          <Button size="small" onPress={() => mutate()}>
            Save a copy
          </Button>
        </Notice>
      )}
    </div>
  );
}
