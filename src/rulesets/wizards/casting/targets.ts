import { fixedAmount, type Numbers } from '../../../effects/index.ts';
import { counted, type Desk } from '../../../engine/index.ts';
import type { Spell } from '../records.ts';
import { rangeText } from '../spell-text.ts';
import type { CastInput } from './cast-fields.ts';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNTED = /^(?:up to )?(\w+) (?:target|creature)s?$/;

/** One, unless it has an area. Of a spell that gives no attack, range or area, too little is known to say. */
export function mostTargets(spell: Spell, numbers: Numbers): number {
  if (spell.targets !== undefined) return fixedAmount(spell.targets, numbers) ?? Infinity;
  if (spell.around !== undefined) return Infinity;
  if (!spell.area) return spell.attack || rangeText(spell) ? 1 : Infinity;
  const [, count = ''] = COUNTED.exec(spell.area.toLowerCase()) ?? [];
  return Number(count) || NUMBERS.indexOf(count) + 1 || Infinity;
}

export function checkTargets({ spell, targets }: CastInput, numbers: Numbers, desk: Desk): void {
  // A spell for its caster alone, or one that gives its number of targets, has a refusal of its own.
  if (spell.range?.toLowerCase() === 'self' || spell.targets !== undefined) return;
  const most = mostTargets(spell, numbers);
  if (targets.length <= most) return;
  const fix = spell.area ? 'Name fewer.' : 'Name only one, or give the spell an area.';
  desk.refuse('wizards.cast', `${spell.name} takes ${counted(most, 'target')}, not ${targets.length}.`, fix);
}
