export type Values = Readonly<Record<string, unknown>>;

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const asValues = (value: unknown): Values => (isValues(value) ? value : {});
export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const asNumber = (value: unknown) => (typeof value === 'number' ? value : undefined);
export const asText = (value: unknown) => (value === undefined || value === null ? '' : String(value));

/** The values with one set, or with one left out if it is undefined. */
export function withValue(values: Values, name: string, value: unknown): Values {
  return Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, each]) => each !== undefined));
}

/** What an `edit-` action needs to turn one record into another: changed fields only, and null for a cleared one. */
export function changesBetween(before: Values, after: Values): Values {
  const changes = Object.keys({ ...before, ...after }).flatMap((key) => {
    const [from, to] = [before[key], after[key]];
    if (JSON.stringify(from) === JSON.stringify(to)) return [];
    return [[key, isValues(from) && isValues(to) ? changesBetween(from, to) : (to ?? null)]];
  });
  return Object.fromEntries(changes);
}

export function withChanges(record: Values, changes: Values): Values {
  return Object.entries(changes).reduce(
    (changed, [key, change]) =>
      withValue(changed, key, isValues(change) ? withChanges(asValues(record[key]), change) : (change ?? undefined)),
    record,
  );
}
