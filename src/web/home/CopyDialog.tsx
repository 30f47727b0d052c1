import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { counted, labelOf } from '../../engine/words.ts';
import type { Copied, CopyChoice } from '../../formats/between/copy.ts';
import { FATES } from '../../formats/between/wording.ts';
import { api } from '../api/index.ts';
import {
  Button,
  ButtonBar,
  Dialog,
  ErrorNotice,
  Loading,
  MultiChips,
  Notice,
  type Option,
  Select,
  Switch,
  toast,
} from '../ui/index.ts';
import styles from './changes.module.css';
import { useCampaignChange, useCampaignList, useRuleSets } from './use-campaigns.ts';
import { sharesTitle } from './wording.ts';

const PARTS = [
  ['casters', 'Casters'],
  ['spells', 'Your own spells'],
  ['bestiary', 'Your bestiary'],
  ['encounters', 'Encounters'],
] as const;

/** The other campaigns whose rules can take this one's records. */
function useDestinations(id: string): Option[] | undefined {
  const [campaigns, ruleSets] = [useCampaignList().data?.campaigns, useRuleSets().data?.rulesets];
  if (!campaigns || !ruleSets) return undefined;
  const own = ruleSets.find((each) => each.id === campaigns.find((campaign) => campaign.id === id)?.ruleset.id);
  return campaigns
    .filter((other) => other.id !== id && [own?.id, ...(own?.convertsTo ?? [])].includes(other.ruleset.id))
    .map((other) => ({
      value: other.id,
      label: other.title,
      detail: sharesTitle(other, campaigns) ? other.id : undefined,
      group: other.ruleset.name,
    }));
}

export function CopyDialog({ id, onClose }: { id: string; onClose(): void }) {
  const destinations = useDestinations(id);
  return (
    <Dialog
      title="Copy to another campaign"
      summary="Each brings the spells that it needs. Undo in the other campaign takes it all back."
      onClose={onClose}
    >
      {!destinations && <Loading />}
      {destinations?.length === 0 && (
        <Notice tone="warning">No other campaign uses these rules. Start one first.</Notice>
      )}
      {destinations?.[0] && <CopyForm id={id} destinations={destinations} onClose={onClose} />}
    </Dialog>
  );
}

function CopyForm({ id, destinations, onClose }: { id: string; destinations: readonly Option[]; onClose(): void }) {
  const params = { id };
  const [to, setTo] = useState(destinations.length === 1 ? (destinations[0]?.value ?? '') : '');
  const [choice, setChoice] = useState<CopyChoice>({});
  const [replace, setReplace] = useState(false);
  const copy = (dryRun: boolean) =>
    api('POST /api/campaigns/:id/copy', { params, body: { ...choice, to, replace, dryRun } });
  const held = useQuery({
    queryKey: ['copyable', id],
    queryFn: () => api('GET /api/campaigns/:id/copy', { params }),
    gcTime: 0,
  });
  const preview = useQuery({
    queryKey: ['copy', id, to, choice, replace],
    queryFn: () => copy(true),
    enabled: to !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { mutate, error, isPending } = useCampaignChange();
  const items = (to && preview.data?.items) || [];
  const going = items.filter(({ fate }) => fate === 'added' || fate === 'replaced').length;
  function onSuccess() {
    toast({ text: `Copied ${counted(going, 'thing')} to ${destinations.find(({ value }) => value === to)?.label}.` });
    onClose();
  }
  const fault = error ?? preview.error ?? held.error;
  return (
    <>
      <Select label="To" placeholder="Choose a campaign" options={destinations} value={to} onChange={setTo} />
      {PARTS.map(([part, label]) => {
        const options = held.data?.[part].map((name) => ({ value: name, label: name })) ?? [];
        const pick = (names: readonly string[]) => setChoice({ ...choice, [part]: names });
        return (
          options.length > 0 && (
            <Names key={part} label={label} options={options} values={choice[part] ?? []} onChange={pick} />
          )
        );
      })}
      <Switch
        label="House rules"
        value={choice.houseRules ?? false}
        onChange={(houseRules) => setChoice({ ...choice, houseRules })}
      />
      {items.length > 0 && <Fates items={items} />}
      {items.some(({ fate }) => fate === 'kept' || fate === 'replaced') && (
        <Switch label="Replace those of the same name" value={replace} onChange={setReplace} />
      )}
      {fault && <ErrorNotice error={fault} />}
      <ButtonBar>
        <Button
          variant="primary"
          icon="copy"
          isDisabled={going === 0 || preview.isFetching}
          isPending={isPending}
          onPress={() => mutate(() => copy(false), { onSuccess })}
        >
          Copy
        </Button>
      </ButtonBar>
    </>
  );
}

const LONG_LIST = 8;

function Names(props: Parameters<typeof MultiChips>[0]) {
  const { options, values, onChange } = props;
  const hasAll = values.length === options.length;
  return (
    <div>
      <MultiChips {...props} />
      {options.length >= LONG_LIST && (
        <Button variant="quiet" onPress={() => onChange(hasAll ? [] : options.map(({ value }) => value))}>
          {hasAll ? 'Choose none' : `Choose all ${options.length}`}
        </Button>
      )}
    </div>
  );
}

function Fates({ items }: Pick<Copied, 'items'>) {
  return (
    <table className={styles.changes}>
      <caption>What will happen</caption>
      <tbody>
        {items.map(({ kind, name, fate }) => (
          <tr key={`${kind}/${name}`}>
            <th scope="row">{name}</th>
            <td>{labelOf(kind)}</td>
            <td>{FATES[fate]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
