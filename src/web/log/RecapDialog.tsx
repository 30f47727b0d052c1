import { clsx } from 'clsx';
import { useRef, useState } from 'react';
import type { EntryView, LogQuery } from '../../host/api-types.ts';
import { fileStemFor } from '../../storage/file-names.ts';
import { useCampaign, useCampaignQuery } from '../api/index.ts';
import fieldStyles from '../ui/field.module.css';
import { Button, ButtonBar, Chips, Dialog, ErrorNotice, Switch, saveFile, toast } from '../ui/index.ts';
import styles from './RecapDialog.module.css';

/** A longer pause than this, in real time, parts two evenings of play. */
const LONGEST_PAUSE_MS = 6 * 3600 * 1000;

/** When each evening of play began, the latest first. */
function eveningsIn(entries: readonly EntryView[]): EntryView[] {
  const writtenAt = (index: number) => Date.parse(entries[index]?.writtenAt ?? '');
  return entries.filter((_, index) => writtenAt(index) - writtenAt(index - 1) > LONGEST_PAUSE_MS).toReversed();
}

export function RecapDialog({ filter, onClose }: { filter: LogQuery; onClose(): void }) {
  const { title } = useCampaign().table;
  const text = useRef<HTMLTextAreaElement>(null);
  const recent = useCampaignQuery('GET /api/campaigns/:id/log', { query: { limit: 500 } });
  const starts = eveningsIn(recent.data?.entries ?? [])
    .slice(0, 4)
    .map(({ writtenAt }) => writtenAt);
  const [chosen, choose] = useState<string>();
  const [secrets, setSecrets] = useState(false);
  const since = chosen ?? starts[0] ?? '';
  const { data, error, isPlaceholderData } = useCampaignQuery(
    'GET /api/campaigns/:id/recap',
    { query: { ...filter, since, secrets } },
    { enabled: !recent.isPending },
  );
  const markdown = (!isPlaceholderData && data?.markdown) || '';
  const dateOf = (start: string) =>
    new Date(start).toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short' });
  const spans = [
    ...starts.map((start) => ({ value: start, label: `Since ${dateOf(start)}` })),
    { value: '', label: 'The whole campaign' },
  ];

  async function copy() {
    text.current?.select();
    await navigator.clipboard.writeText(markdown);
  }
  const tryCopying = () =>
    copy().then(
      () => toast({ text: 'The recap is copied.' }),
      () => toast({ text: 'The browser would not copy it. It is selected, for you to copy.' }),
    );
  return (
    <Dialog
      title="Recap"
      summary="The story as the players know it, in Markdown, with the log’s filters applied."
      wide
      onClose={onClose}
    >
      {starts.length > 0 && <Chips label="Covering" options={spans} value={since} onChange={choose} />}
      <Switch label="Include what only I know" value={secrets} onChange={setSecrets} />
      {error && <ErrorNotice error={error} />}
      <textarea
        ref={text}
        className={clsx(fieldStyles.input, styles.recap)}
        aria-label="Recap in Markdown"
        readOnly
        value={markdown}
      />
      <ButtonBar>
        <Button variant="primary" icon="copy" isDisabled={!markdown} onPress={tryCopying}>
          Copy
        </Button>
        <Button
          icon="download"
          isDisabled={!markdown}
          onPress={() =>
            saveFile(
              `${fileStemFor(title)}-recap${secrets ? '-gm' : ''}.md`,
              new Blob([markdown], { type: 'text/markdown' }),
            )
          }
        >
          Download
        </Button>
      </ButtonBar>
    </Dialog>
  );
}
