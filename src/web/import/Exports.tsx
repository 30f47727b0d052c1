import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import type { ExportRequest } from '../../host/api-types.ts';
import { useCampaign } from '../api/index.ts';
import { CopyDialog } from '../home/CopyDialog.tsx';
import common from '../styles/common.module.css';
import { Button, NumberField, Select } from '../ui/index.ts';
import styles from './Exports.module.css';
import { useExport } from './use-export.ts';

export function Exports() {
  return (
    <section className={common.stack} aria-labelledby="export-title">
      <h2 id="export-title">Export</h2>
      <ul className={styles.exports}>
        <Part title="Spells" about="The whole library, with your pages and notes. Both forms import again.">
          <Download label="Spells as CSV" part="spells" csv />
          <Download label="Spells as YAML" part="spells" />
        </Part>
        <Casters />
        <Part title="House rules" about="The options, tables and definitions that you changed, for another group.">
          <Download label="House rules as YAML" part="house-rules" />
        </Part>
        <Log />
        <Copying />
      </ul>
    </section>
  );
}

function Part({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <li className={clsx(common.card, common.stack)}>
      <div>
        <h3>{title}</h3>
        <p className={clsx(common.muted, common.small)}>{about}</p>
      </div>
      <div className={common.row}>{children}</div>
    </li>
  );
}

function Download({ label, isDisabled, ...request }: ExportRequest & { label: string; isDisabled?: boolean }) {
  const download = useExport();
  return (
    <Button icon="download" isDisabled={isDisabled} onPress={() => download(request)}>
      {label}
    </Button>
  );
}

function Casters() {
  const casters = useCampaign().table.creatures.filter(({ kind }) => kind === 'caster');
  const [name, setName] = useState('');
  return (
    <Part title="Casters" about="As they stand now, with their spells, and your own spells of their lores.">
      <Select
        label="Which casters"
        hideLabel
        placeholder="All casters"
        options={casters.map((caster) => ({ value: caster.name, label: caster.name }))}
        value={name}
        onChange={setName}
      />
      <Download label="Casters as YAML" part="casters" names={name ? [name] : []} isDisabled={casters.length === 0} />
    </Part>
  );
}

function Copying() {
  const { id } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  return (
    <Part title="Another campaign" about="Casters, spells, bestiary entries, encounters and house rules, with no file.">
      <Button icon="copy" onPress={() => setOpen(true)}>
        Copy to another campaign
      </Button>
      {isOpen && <CopyDialog id={id} onClose={() => setOpen(false)} />}
    </Part>
  );
}

function Log() {
  const last = useCampaign().table.log.at(-1)?.seq ?? 0;
  const [from, setFrom] = useState<number>();
  const [to, setTo] = useState<number>();
  const stretch = { from, to, isDisabled: last === 0 };
  return (
    <Part title="The log" about="For a spreadsheet, or as a scene that plays it again, to send with a bug report.">
      <div className={clsx(common.row, styles.stretch)}>
        <NumberField label="From entry" min={1} max={last} fallback={1} value={from} onChange={setFrom} />
        <NumberField label="To entry" min={1} max={last} fallback={last} value={to} onChange={setTo} />
      </div>
      <Download label="Log as CSV" part="log" {...stretch} />
      <Download label="Log as a scene" part="scene" {...stretch} />
    </Part>
  );
}
