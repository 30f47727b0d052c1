import { NumberField, Select } from '../../ui/index.ts';
import type { FormProps } from '../draft.ts';
import pairStyles from './pair.module.css';

const PERCENT = { min: 0, max: 100 };

export function AdviceFields({ draft, change, catalogue }: FormProps) {
  const { events = [], choosers = [] } = catalogue.actions.find(({ value }) => value === draft.action) ?? {};
  const chooser = choosers.find(({ value }) => value === draft.choose) ?? choosers[0];
  const risk = draft.risk ?? chooser?.risk;
  const usual = (id: string | undefined) => events.find(({ value }) => value === id)?.label;
  const pick = (part: 'choose' | 'goal' | 'risk') => ({
    value: draft[part],
    onChange: (value: string) =>
      change({ [part]: value || undefined, ...(part === 'risk' && !value && { limit: undefined }) }),
  });
  return (
    <>
      {choosers.length > 1 && (
        <Select label="Advise on" placeholder="Every choice" options={choosers} {...pick('choose')} />
      )}
      <div className={pairStyles.pair}>
        <Select
          label="Goal"
          placeholder={`Usual: ${usual(chooser?.goal ?? 'success') ?? events[0]?.label}`}
          options={events}
          {...pick('goal')}
        />
        <NumberField
          label="Good enough, %"
          fallback={risk ? 100 : 90}
          value={draft.aim}
          onChange={(aim) => change({ aim })}
          {...PERCENT}
        />
        <Select
          label="Risk"
          placeholder={`Usual: ${usual(chooser?.risk) ?? 'none'}`}
          options={events}
          {...pick('risk')}
        />
        {risk && (
          <NumberField
            label="Risk limit, %"
            fallback={5}
            value={draft.limit}
            onChange={(limit) => change({ limit })}
            {...PERCENT}
          />
        )}
      </div>
    </>
  );
}
