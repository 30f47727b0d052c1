import { clsx } from 'clsx';
import { useRef, useState } from 'react';
import type { LogQuery } from '../../host/api-types.ts';
import { fileStemFor } from '../../storage/file-names.ts';
import { useCampaign, useCampaignQuery } from '../api/index.ts';
import fieldStyles from '../ui/field.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, Switch, saveFile, toast } from '../ui/index.ts';
import styles from './RecapDialog.module.css';
import { useRecapSpan } from './use-recap-span.tsx';

export function RecapDialog({ filter, onClose }: { filter: LogQuery; onClose(): void }) {
  const { title } = useCampaign().table;
  const text = useRef<HTMLTextAreaElement>(null);
  const span = useRecapSpan();
  const [secrets, setSecrets] = useState(false);
  const { data, error, isPlaceholderData } = useCampaignQuery(
    'GET /api/campaigns/:id/recap',
    { query: { ...filter, ...span.query, secrets } },
    { enabled: span.query !== undefined },
  );
  const markdown = (!isPlaceholderData && data?.markdown) || '';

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
      {span.controls}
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
