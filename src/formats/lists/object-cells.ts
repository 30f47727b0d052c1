import { isPlainObject } from '../../engine/parse.ts';

const UNITS = ['unit', 'units', 'type'];
const AMOUNTS = ['value', 'amount', 'number'];

export function textOf(value: unknown): string {
  if (Array.isArray(value) && value.length === 1) return textOf(value[0]);
  if (Array.isArray(value) && !value.some((item) => typeof item === 'object'))
    return value.join(value.some((item) => String(item).length > 40) ? '\n' : ', ');
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '').trim();
}

/** A description may be a tree of paragraphs, each with a `type` that says only how it is laid out. */
export function paragraphsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return value === null ? [] : [String(value)];
  return Object.entries(value).flatMap(([key, inner]) => (key === 'type' ? [] : paragraphsIn(inner)));
}

/** An object as one row. Nested keys are joined with points, and `{ value: 3, unit: "rounds" }` is one cell. */
export function cellsOf(fields: Readonly<Record<string, unknown>>, prefix = ''): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, given]): [string, string][] => {
      const value = Array.isArray(given) && given.length === 1 && name !== 'steps' ? given[0] : given;
      if (!isPlainObject(value)) return [[prefix + name, name === 'steps' ? JSON.stringify(value) : textOf(value)]];
      if (Object.keys(value).join() === 'type') return [[prefix + name, textOf(value.type)]];
      const amount = AMOUNTS.find((key) => key in value && !isPlainObject(value[key]));
      if (!amount) return Object.entries(cellsOf(value, `${prefix}${name}.`));
      const unit = /^[\d.]+$/.test(textOf(value[amount]))
        ? UNITS.find((key) => /^[a-z]+$/.test(textOf(value[key])))
        : undefined;
      const rest = Object.entries(value).filter(([key]) => ![amount, unit, 'label', 'type'].includes(key));
      const text = [value[amount], unit && value[unit]].map(textOf).join(' ').trim();
      return [[prefix + name, text], ...Object.entries(cellsOf(Object.fromEntries(rest), `${prefix}${name}.`))];
    }),
  );
}
