import { type Line, type Modifier, sumOf, type Throw } from '../../engine/report.ts';
import type { Sight } from './sight.ts';

/** The lines of a report that a player may read. One that is about nobody is taken to be about the `caster`. */
export function linesFor(sight: Sight, lines: readonly Line[], caster?: string): Line[] {
  // An override quotes the refusal, which the real world gave, and the GM's own note.
  const override = lines.find(({ rule }) => rule === 'core.override');
  const rest = lines.filter(({ rule }) => rule !== 'core.override');
  const reworded = override ? [{ ...override, text: 'The GM sets a rule aside.' }, ...rest] : rest;
  return reworded.flatMap((line) => lineFor(sight, line, caster) ?? []);
}

function lineFor(sight: Sight, line: Line, caster: string | undefined): Line | undefined {
  const { rule, text, told, tone, who, audience, reasons, roll, planned } = line;
  const about = who ?? caster;
  if (!sight.hears(audience) || (who !== undefined && !sight.sees(who))) return undefined;
  const addressed = audience !== 'all' && who === undefined;
  const numbersShow = addressed || about === undefined || sight.seesNumbersOf(about);
  const common = { rule, tone, who, audience: 'all' as const, planned };
  // The number in the text is the sum of its reasons, so one secret reason makes the text secret.
  if (numbersShow && (reasons ?? []).every((reason) => isKnown(sight, reason))) {
    const shown = { ...common, reasons, roll: roll && rollFor(sight, roll) };
    if (sight.mayRead(text)) return { ...shown, text };
    if (sight.owns(who) || addressed) return { ...shown, text: sight.masked(text) };
  }
  const plain = told ?? (who === undefined && !roll && sight.isPlainNewsOfParty(text) ? text : undefined);
  return plain !== undefined && sight.mayRead(plain) ? { ...common, text: plain } : undefined;
}

function isKnown(sight: Sight, { audience, label }: Modifier): boolean {
  return sight.hears(audience) && sight.mayRead(label);
}

export function reasonsFor(sight: Sight, reasons: readonly Modifier[]): Modifier[] {
  return reasons.filter((reason) => isKnown(sight, reason));
}

const UNSEEN: Modifier = {
  label: 'Something unseen',
  value: 0,
  rule: 'core.permission',
  skipped: 'It tipped the result',
};

/** A roll as it seemed: the secret modifiers are taken out of its sum too. Whether it succeeded is plain to see. */
function rollFor(sight: Sight, roll: Throw): Throw {
  const modifiers = reasonsFor(sight, roll.modifiers);
  if (modifiers.length === roll.modifiers.length) return roll;
  const seen: Throw = roll.needs?.under
    ? { ...roll, modifiers, needs: { ...roll.needs, value: sumOf(modifiers) } }
    : { ...roll, modifiers, total: roll.total - sumOf(roll.modifiers) + sumOf(modifiers) };
  const { total, needs } = seen;
  const addsUp = !needs || needs.met === (needs.under ? total <= needs.value : total >= needs.value);
  return addsUp ? seen : { ...seen, modifiers: [...modifiers, UNSEEN] };
}
