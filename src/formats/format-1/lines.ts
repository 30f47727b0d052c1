import type { Line, Modifier } from '../../engine/report.ts';
import { rollWith } from '../../secrets/lines.ts';
import type { OldKnowledge } from './roster.ts';

/** One line as a player was told it under format 1, if they were. */
export function oldLineFor(knowledge: OldKnowledge, line: Line, caster: string | undefined): Line | undefined {
  const { rule, told, tone, who, audience, reasons, roll, planned } = line;
  const text = rule === 'core.override' ? 'The GM sets a rule aside.' : line.text;
  const isKnown = (reason: Modifier) => knowledge.hears(reason.audience) && knowledge.mayRead(reason.label);
  const about = who ?? caster;
  if (!knowledge.hears(audience) || (who !== undefined && !knowledge.sees(who))) return undefined;
  const addressed = audience !== 'all' && who === undefined;
  const numbersShow = addressed || about === undefined || knowledge.seesNumbersOf(about);
  const common = { rule, tone, who, audience: 'all' as const, planned };
  if (numbersShow && (reasons ?? []).every(isKnown) && (knowledge.mayRead(text) || knowledge.owns(who) || addressed)) {
    return {
      ...common,
      text: knowledge.masked(text),
      reasons,
      roll: roll && rollWith(roll, roll.modifiers.filter(isKnown)),
    };
  }
  const plain = told ?? (who === undefined && !roll && knowledge.isPlainNewsOfParty(text) ? text : undefined);
  return plain !== undefined && knowledge.mayRead(plain)
    ? { ...common, text: plain, reasons: undefined, roll: undefined }
    : undefined;
}
