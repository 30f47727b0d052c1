import type { Values } from '../forms/values.ts';
import { Chips } from '../ui/index.ts';
import type { ActionDraft } from './draft.ts';

const SPANS: Readonly<Record<string, Values>> = {
  '10 minutes': { minutes: 10 },
  '1 hour': { hours: 1 },
  '4 hours': { hours: 4 },
  '8 hours': { hours: 8 },
  'Until 06:00': { until: '06:00' },
  '1 day': { days: 1 },
  '1 week': { days: 7 },
};

/** The usual spans of time, one tap each. */
export function SpanPresets({ draft }: { draft: ActionDraft }) {
  const { activity, ...span } = draft.input;
  const names = Object.keys(SPANS);
  return (
    <Chips
      label="How long"
      options={names.map((name) => ({ value: name, label: name }))}
      value={names.find((name) => JSON.stringify(SPANS[name]) === JSON.stringify(span))}
      onChange={(name) => draft.setInput({ ...SPANS[name], ...(activity !== undefined && { activity }) })}
    />
  );
}
