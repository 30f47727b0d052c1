/**
 * The ways to reach each total from `first` up, as the digits of one number. Scoring some points is then one shift,
 * and merging two sets of throws one addition. A digit has `bits` bits, enough for all the throws that there are.
 */
export interface Ways {
  first: number;
  digits: bigint;
}

/** Whole hexadecimal digits, which are the quickest to read back. */
export function bitsFor(throws: bigint): number {
  return throws.toString(16).length * 4;
}

export function addWays(into: Ways, first: number, digits: bigint, bits: number): void {
  if (first >= into.first) {
    into.digits += first === into.first ? digits : digits << BigInt((first - into.first) * bits);
  } else {
    into.digits = digits + (into.digits << BigInt((into.first - first) * bits));
    into.first = first;
  }
}

/** The ways to reach `first`, then the next total, and so on. */
export function eachCount({ digits }: Ways, bits: number): bigint[] {
  const text = digits.toString(16);
  const width = bits / 4;
  const none = '0'.repeat(width);
  const counts: bigint[] = [];
  for (let end = text.length; end > 0; end -= width) {
    const digit = text.slice(Math.max(0, end - width), end);
    counts.push(digit === none ? 0n : BigInt(`0x${digit}`));
  }
  return counts;
}
