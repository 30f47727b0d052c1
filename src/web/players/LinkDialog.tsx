import { clsx } from 'clsx';
import { useState } from 'react';
import { listed } from '../../engine/words.ts';
import type { Link, Sharing } from '../../host/api-types.ts';
import { openLinkInTab } from '../api/index.ts';
import common from '../styles/common.module.css';
import fieldStyles from '../ui/field.module.css';
import { Button, ButtonBar, Dialog, Field, Select, Tag, toast } from '../ui/index.ts';
import styles from './LinkDialog.module.css';
import { QrCode } from './QrCode.tsx';

export function whatItOpens(link: Link): string {
  return link.role === 'player' ? `Plays ${listed(link.creatures)}` : 'Shows the map, the clock and the log';
}

export function Presence({ devices }: Link) {
  if (devices === 0) return <Tag>Not connected</Tag>;
  return <Tag tone="good">{devices === 1 ? 'Connected' : `Connected on ${devices} devices`}</Tag>;
}

function hintFor(url: string, { shared, reach: { relay, publicUrl } }: Sharing): string {
  if (!shared) return 'This link works only on this computer, until you switch on sharing.';
  const anywhere = [relay?.url, publicUrl].some((base) => base && url.startsWith(base));
  return anywhere ? 'Scan it, or send it to them privately.' : 'Scan it with a phone on the same Wi-Fi.';
}

/** One link at a time, so that nobody scans another player's. */
export function LinkDialog({ link, sharing, onClose }: { link: Link; sharing: Sharing; onClose(): void }) {
  const [chosen, setChosen] = useState<string>();
  const url = chosen ?? link.urls[0] ?? '';
  const copy = () =>
    navigator.clipboard.writeText(url).then(
      () => toast({ text: 'The link is copied.' }),
      () => toast({ text: 'Select the link and copy it by hand.', tone: 'warning' }),
    );
  return (
    <Dialog title={link.name} summary={whatItOpens(link)} onClose={onClose}>
      <div className={clsx(common.stack, styles.linkDetails)}>
        {sharing.shared && <QrCode text={url} label={`QR code of the link for ${link.name}`} />}
        <p className={clsx(common.muted, common.small, styles.linkHint)}>
          {hintFor(url, sharing)}{' '}
          <span role="status">
            <Presence {...link} />
          </span>
        </p>
        {link.urls.length > 1 && (
          <Select
            label="Network"
            help="If the phone cannot connect, try another."
            options={link.urls.map((value) => ({ value, label: new URL(value).host }))}
            value={url}
            onChange={setChosen}
          />
        )}
        <Field label="Link" help="Anyone who has it can use it, until you revoke it.">
          {(control) => (
            <input
              {...control}
              className={fieldStyles.input}
              readOnly
              value={url}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Field>
      </div>
      <ButtonBar>
        <Button variant="primary" onPress={onClose}>
          Done
        </Button>
        {window.isSecureContext && (
          <Button icon="copy" onPress={copy}>
            Copy
          </Button>
        )}
        <Button onPress={() => openLinkInTab(url)}>Open in a new tab</Button>
      </ButtonBar>
    </Dialog>
  );
}
