// Exact counts of the ways to throw each total, for dice that keep or explode. An exploding die has no highest total,
// so the counts are cut off after some length. They are exact as far as they go.
import { TooManyOutcomes } from './errors.ts';
import type { DiceTerm } from './notation.ts';

const MOST_WORK = 5_000_000;

/** `ways[i]` of `throws` equally likely throws come to `first + i`. Any other throws come to more. */
export interface Counts {
  readonly first: number;
  readonly ways: readonly bigint[];
  readonly throws: bigint;
}

/** Works out counts of at most some length, and gives up if that takes too long. */
export class Counter {
  private readonly length: number;
  private workLeft = MOST_WORK;

  constructor(length: number) {
    this.length = length;
  }

  /** `times` may be negative only for a term that does not explode. */
  sum(terms: readonly DiceTerm[], bonus: number): Counts {
    const none: Counts = { first: bonus, ways: [1n], throws: 1n };
    return terms.reduce((total, term) => this.added(total, this.scaled(this.term(term), term.times)), none);
  }

  private spend(work: number, throws: bigint): void {
    // Longer numbers cost more to multiply.
    this.workLeft -= work * (1 + throws.toString(16).length / 50);
    if (this.workLeft < 0) throw new TooManyOutcomes();
  }

  private term(term: DiceTerm): Counts {
    const die = this.die(term);
    if (term.keep) return this.kept(die, term.count, term.keep);
    // A subtracted term is turned round, so it is needed whole.
    const length = term.times < 0 ? Infinity : this.length;
    let total: Counts = { first: 0, ways: [1n], throws: 1n };
    for (let count = 0; count < term.count; count++) total = this.added(total, die, length);
    return total;
  }

  private die({ sides, explodesFrom }: DiceTerm): Counts {
    if (!explodesFrom) return { first: 1, ways: Array<bigint>(sides).fill(1n), throws: BigInt(sides) };
    const depth = Math.ceil(this.length / explodesFrom);
    this.spend(this.length * (sides - explodesFrom + 1 + depth / 10), 1n);
    const oneFace = BigInt(sides) ** BigInt(depth);
    const ways: bigint[] = [];
    for (let total = 1; total <= this.length; total++) {
      let exploded = 0n;
      for (let face = explodesFrom; face <= sides; face++) exploded += ways[total - face - 1] ?? 0n;
      ways.push((total < explodesFrom ? oneFace : 0n) + exploded / BigInt(sides));
    }
    return { first: 1, ways, throws: oneFace * BigInt(sides) };
  }

  /** Goes through the faces from the end that is kept. Each face takes some of the dice that have none yet. */
  private kept(die: Counts, count: number, keep: NonNullable<DiceTerm['keep']>): Counts {
    const beyond = die.throws - die.ways.reduce((sum, each) => sum + each, 0n);
    // All that lies past the cut-off counts as one more face: a total with it in is past the cut-off too.
    const faces = [...die.ways, ...(beyond > 0n ? [beyond] : [])].map((weight, above) => ({ weight, above }));
    const throws = die.throws ** BigInt(count);
    const width = beyond > 0n ? die.ways.length : keep.count * (faces.length - 1) + 1;
    this.spend(faces.length * keep.count * (count + (keep.count * width) / 2), throws);
    const empty = () => Array<bigint>(width).fill(0n);
    const ways = empty();
    let byPlaced = Array.from({ length: keep.count }, (_, placed) => empty().fill(placed === 0 ? 1n : 0n, 0, 1));
    let later = die.throws;
    for (const { weight, above } of keep.end === 'highest' ? faces.reverse() : faces) {
      later -= weight;
      const next = byPlaced.map(empty);
      for (const [placed, sums] of byPlaced.entries()) {
        const left = count - placed;
        let rest = (weight + later) ** BigInt(left);
        for (let taken = 0, picks = 1n; placed + taken < keep.count; taken++) {
          addShifted(next[placed + taken] ?? [], sums, taken * above, picks);
          rest -= picks * later ** BigInt(left - taken);
          picks = (picks * weight * BigInt(left - taken)) / BigInt(taken + 1);
        }
        // In all the other throws, this face fills the last places that are kept.
        addShifted(ways, sums, (keep.count - placed) * above, rest);
      }
      byPlaced = next;
    }
    return { first: keep.count, ways, throws };
  }

  private scaled({ first, ways, throws }: Counts, times: number): Counts {
    if (times === 0) return { first: 0, ways: [1n], throws: 1n };
    const step = Math.abs(times);
    const ordered = times < 0 ? ways.toReversed() : ways;
    const length = Math.min(this.length, (ways.length - 1) * step + 1);
    this.spend(length, 1n);
    const spaced = Array.from({ length }, (_, at) => (at % step === 0 ? (ordered[at / step] ?? 0n) : 0n));
    return { first: (times < 0 ? first + ways.length - 1 : first) * times, ways: spaced, throws };
  }

  private added(a: Counts, b: Counts, length = this.length): Counts {
    const throws = a.throws * b.throws;
    const filled = [...a.ways.entries()].filter(([, count]) => count > 0n);
    this.spend(filled.length * b.ways.length, throws);
    const ways = Array<bigint>(Math.min(length, a.ways.length + b.ways.length - 1)).fill(0n);
    for (const [shift, count] of filled) addShifted(ways, b.ways, shift, count);
    return { first: a.first + b.first, ways, throws };
  }
}

function addShifted(into: bigint[], ways: readonly bigint[], shift: number, times: bigint): void {
  const end = Math.min(ways.length, into.length - shift);
  for (let at = 0; at < end; at++) into[at + shift] = (into[at + shift] ?? 0n) + (ways[at] ?? 0n) * times;
}
