import { labelOf } from '../../engine/words.ts';
import type { Reading } from '../import/reading.ts';
import { neededFromLibrary } from './cells.ts';

type Texts = Readonly<Record<string, string>>;

/** A row with a person's answer in each field that must be one of a list, where the sheet has another word or none. */
export function withChoicesAsked(texts: Texts, reading: Reading): Texts {
  const { spells, importing } = reading.world.ruleSet;
  const kept = neededFromLibrary(texts.name ?? '', reading);
  const answers = Object.entries(importing?.choices ?? {}).flatMap(([field, choices]) => {
    const written = texts[field] || undefined;
    const trial = { ...importing?.placeholder, name: 'Trial', [field]: written ?? kept[field] };
    if (spells.schema.safeParse(trial).success) return [];
    const label = labelOf(field).toLowerCase();
    const text = written ? `Which ${label} is "${written}"?` : `What is the ${label} of the spells that name none?`;
    const answer = reading.ask({ id: written ?? field, text, choices });
    return answer ? [[field, answer]] : [];
  });
  return { ...texts, ...Object.fromEntries(answers) };
}
