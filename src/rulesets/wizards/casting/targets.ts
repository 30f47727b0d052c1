import { counted, type Desk } from '../../../engine/index.ts';
import type { Spell } from '../records.ts';
import { rangeText } from '../spell-text.ts';
import type { CastInput } from './cast-fields.ts';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNTED = /^(?:up to )?(\w+) (?:target|creature)s?$/;

/** One, unless it has an area. Of a spell that gives no attack, range or area, too little is known to say. */
export function mostTargets(spell: Spell): number {
  if (!spell.area) return spell.attack || rangeText(spell) ? 1 : Infinity;
  const [, count = ''] = COUNTED.exec(spell.area.toLowerCase()) ?? [];
  return Number(count) || NUMBERS.indexOf(count) + 1 || Infinity;
}

export function checkTargets({ spell, targets }: CastInput, desk: Desk): void {
  // A spell for its caster alone has a refusal of its own.
  if (spell.range?.toLowerCase() === 'self') return;
  const most = mostTargets(spell);
  if (targets.length <= most) return;
  const fix = spell.area ? 'Name fewer.' : 'Name only one, or give the spell an area.';
  desk.refuse('wizards.cast', `${spell.name} takes ${counted(most, 'target')}, not ${targets.length}.`, fix);
}
