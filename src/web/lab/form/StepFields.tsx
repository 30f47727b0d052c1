import { clsx } from 'clsx';
import { useEffect, useEffectEvent } from 'react';
import { sameName } from '../../../engine/names.ts';
import type { Catalogue } from '../../../lab/catalogue.ts';
import { useCampaign } from '../../api/index.ts';
import common from '../../styles/common.module.css';
import { Button, IconButton, NumberField, Select, Switch, TextField } from '../../ui/index.ts';
import type { CastStep, FormProps, RestStep } from '../draft.ts';
import { ActionFields } from './ActionFields.tsx';
import pairStyles from './pair.module.css';
import styles from './StepFields.module.css';

const SPANS = ['10 minutes', '1 hour', '4 hours', '8 hours'];

/** A caster and what they do, one step after another. */
export function StepFields({ draft, change, catalogue }: FormProps) {
  const casters = useCampaign().table.creatures.filter(({ kind }) => kind === 'caster');
  const caster = casters.find(({ name }) => sameName(name, String(draft.input.caster)));
  const { ask, steps } = draft;
  const pickCaster = (name: string) => change({ input: { caster: name }, meter: undefined });
  const fallback = caster ? undefined : casters[0]?.name;
  const fill = useEffectEvent(pickCaster);
  useEffect(() => {
    if (fallback) fill(fallback);
  }, [fallback]);

  const add = (step: CastStep | RestStep) => change({ steps: [...steps, step] });
  return (
    <>
      <Select
        label="Caster"
        options={casters.map(({ name }) => ({ value: name, label: name }))}
        value={caster?.name}
        onChange={pickCaster}
      />
      {ask === 'recovery' && (
        <p className={clsx(common.muted, common.small)}>First, if you like, some steps to tire them.</p>
      )}
      {caster && <Steps {...{ draft, change, catalogue }} caster={caster.name} />}
      <div className={common.row}>
        <Button size="small" icon="plus" onPress={() => add({ action: 'cast', input: {}, times: 1 })}>
          Add a spell
        </Button>
        <Button size="small" icon="plus" onPress={() => add({ rest: '1 hour' })}>
          Add a rest
        </Button>
      </div>
      {ask === 'recovery' && (
        <div className={pairStyles.pair}>
          <ActivitySelect
            label="Recovers by"
            catalogue={catalogue}
            value={draft.activity}
            onChange={(activity) => change({ activity })}
          />
          <Select
            label="Until restored"
            options={caster?.meters.map(({ label }) => ({ value: label, label })) ?? []}
            value={draft.meter ?? caster?.meters[0]?.label}
            onChange={(meter) => change({ meter })}
          />
        </div>
      )}
    </>
  );
}

function Steps({ draft: { steps }, change, catalogue, caster }: FormProps & { caster: string }) {
  const numbered = steps.map((step, index) => ({
    step,
    index,
    set: (next: CastStep | RestStep) => change({ steps: steps.with(index, next) }),
  }));
  return numbered.map(({ step, index, set }) => (
    <fieldset key={index} className={clsx(styles.step, common.stack)} aria-label={`Step ${index + 1}`}>
      <div className={clsx(common.row, common.spread)}>
        <span className={common.eyebrow}>Step {index + 1}</span>
        <IconButton
          icon="close"
          size="small"
          label={`Remove step ${index + 1}`}
          onPress={() => change({ steps: steps.toSpliced(index, 1) })}
        />
      </div>
      {'rest' in step ? (
        <div className={pairStyles.pair}>
          <ActivitySelect
            label="Activity"
            catalogue={catalogue}
            value={step.activity}
            onChange={(activity) => set({ ...step, activity })}
          />
          <TextField label="For" suggestions={SPANS} value={step.rest} onChange={(rest) => set({ ...step, rest })} />
        </div>
      ) : (
        <CastFields step={step} caster={caster} set={set} />
      )}
    </fieldset>
  ));
}

function CastFields({ step, caster, set }: { step: CastStep; caster: string; set(step: CastStep): void }) {
  const { times } = step;
  return (
    <>
      <ActionFields
        action={step.action}
        caster={caster}
        input={step.input}
        onChange={(input) => set({ ...step, input })}
      />
      <div className={pairStyles.pair}>
        {times !== 'all' && (
          <NumberField
            label="Times"
            min={1}
            fallback={1}
            value={times}
            onChange={(value) => set({ ...step, times: value })}
          />
        )}
        <Switch
          label="Until spent"
          value={times === 'all'}
          onChange={(all) => set({ ...step, times: all ? 'all' : 1 })}
        />
      </div>
    </>
  );
}

interface ActivitySelectProps {
  label: string;
  catalogue: Catalogue;
  value: string | undefined;
  onChange(activity: string | undefined): void;
}

function ActivitySelect({ label, catalogue: { activities }, value, onChange }: ActivitySelectProps) {
  const sleeps = activities.some((each) => each.value === 'sleep');
  return (
    <Select
      label={label}
      options={activities}
      placeholder={sleeps ? undefined : 'The usual'}
      value={value ?? (sleeps ? 'sleep' : undefined)}
      onChange={(activity) => onChange(activity || undefined)}
    />
  );
}
