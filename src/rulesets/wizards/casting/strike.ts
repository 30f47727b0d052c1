import {
  addEffect,
  effectModifiers,
  endEffects,
  labelOf,
  person,
  phrase,
  sameName,
  spellName,
  sumOf,
  type Table,
} from '../../../engine/index.ts';
import { D20_WITH, netEdge } from '../d20.ts';
import { KEPT_UP } from '../focus/focus.ts';
import { CREATURES, type Figure } from '../records.ts';
import { storedModifiers } from '../vocabulary.ts';
import { heal, hurt } from './harm.ts';
import { SAVE_ROLL, saveBonus } from './saves.ts';
import type { Attack, SaveCalledFor, Working } from './working.ts';

export const ATTACK_ROLL = 'spell-attack';

/** How the rolls between a spell and one target went. A roll that was not made is left out. */
export interface Fate {
  readonly attack?: 'hit' | 'miss';
  readonly save?: 'failed' | 'made';
}

/** A roll shows the number to meet only if that number is no secret from the players. */
const openTo = ({ side, hidden }: Figure, number: number) => (side === 'party' && !hidden ? number : undefined);

function hits(table: Table, { caster, spell, rule }: Working, attack: Attack, target: Figure): boolean {
  const who = target.name;
  const reasons = [
    { label: 'Ranged defence', value: target.rangedDefence, rule },
    ...effectModifiers(target, 'rangedDefence'),
  ];
  const defence = sumOf(reasons);
  const request = {
    id: ATTACK_ROLL,
    label: 'Spell attack',
    rule,
    who: caster.name,
    about: [who],
    modifiers: attack.bonus,
    needs: openTo(target, defence),
  };
  const hit = table.roll(D20_WITH[netEdge(...attack.edges)], request).atLeast(defence);
  const told = phrase`${spellName(spell)} ${hit ? 'hits' : 'misses'} ${person(who)}`;
  table.say(rule, phrase`${told} (ranged defence ${defence}).`, { who, told: phrase`${told}.`, reasons });
  return hit;
}

function saves(table: Table, { caster, spell }: Working, save: SaveCalledFor, target: Figure): boolean {
  const who = target.name;
  const rule = 'wizards.save';
  const dc = sumOf(save.dc);
  const modifiers = saveBonus(target, save.kind, spell.category, table);
  const request = { ...SAVE_ROLL, rule, who, modifiers, needs: openTo(caster, dc) };
  const saved = table.roll(D20_WITH[netEdge(...save.edges)], request).atLeast(dc);
  const text = phrase`${person(who)} ${saved ? 'makes' : 'fails'} the ${labelOf(save.kind)} save.`;
  table.say(rule, text, { who, told: text });
  return saved;
}

function fateOf(table: Table, working: Working, name: string): Fate {
  const { attack, save } = working;
  const target = table.creature(name, CREATURES);
  if (attack && !hits(table, working, attack, target)) return { attack: 'miss' };
  return {
    ...(attack && { attack: 'hit' }),
    ...(save && { save: saves(table, working, save, target) ? 'made' : 'failed' }),
  };
}

/** Leaves a lasting spell on its bearer, in place of an earlier casting of it. */
export function layEffect(table: Table, { caster, spell, term, keptUp }: Working, bearer: string): void {
  if (term === 'instant' && !keptUp) return;
  endEffects(table, bearer, (effect) => sameName(effect.spell ?? '', spell.name), 'is cast afresh');
  const effect = {
    name: spellName(spell),
    spell: spell.name,
    by: caster.name,
    modifiers: storedModifiers(spell.modifiers),
  };
  if (keptUp) {
    addEffect(table, bearer, { ...effect, rule: 'wizards.staff-cast', until: 'it is let go', tags: [KEPT_UP] });
  } else if (term !== 'instant') {
    addEffect(table, bearer, {
      ...effect,
      rule: 'wizards.cast',
      ...('seconds' in term ? { endsAt: table.now + term.seconds } : term),
    });
  }
}

function suffer(table: Table, working: Working, name: string, fate: Fate): void {
  const { caster, spell, rule, damage, healing } = working;
  const saved = fate.save === 'made';
  const lands = saved ? spell.halfOnSave && damage !== undefined : fate.attack !== 'miss';
  table.tally('Targets affected', lands ? 1 : 0);
  if (!lands) return;
  if (damage) {
    const rolled = Math.max(
      0,
      table.roll(damage, { id: 'damage', label: 'Damage', rule, who: caster.name, about: [name] }).value(),
    );
    const dealt = saved ? Math.floor(rolled / 2) : rolled;
    table.tally('Wounds dealt', dealt);
    if (hurt(table, name, dealt, rule)) table.tally('Targets down');
  }
  if (saved) return;
  if (healing) {
    const rolled = table
      .roll(healing, { id: 'healing', label: 'Healing', rule, who: caster.name, about: [name] })
      .value();
    table.tally('Wounds healed', heal(table, name, rolled, rule));
  }
  layEffect(table, working, name);
}

/** Resolves a spell on one target, whose fate is then an event that the odds can show. */
export function strikeOne(table: Table, working: Working, { name }: Figure): Fate {
  const fate = fateOf(table, working, name);
  table.aftermath('target', () => suffer(table, working, name, fate));
  return fate;
}

export function strikeAll(table: Table, working: Working, targets: readonly Figure[]): void {
  for (const { name } of targets) {
    table.aftermath('target', () => suffer(table, working, name, fateOf(table, working, name)));
  }
}
