/** A 53-bit fingerprint of some JSON, to tell whether it has changed. It keeps no secret, so give it none. */
export function digest(value: unknown): number {
  const text = JSON.stringify(value) ?? '';
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x85ebca6b) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

const known = new WeakMap<object, string>();

/** Records never change in place, so each is read only once. */
export function recordDigest(record: object | undefined): string {
  if (!record) return '-';
  const text = known.get(record) ?? digest(record).toString(36);
  known.set(record, text);
  return text;
}
