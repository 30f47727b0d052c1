import {
  type Desk,
  type Dice,
  dice,
  effectModifiers,
  type Modifier,
  phrase,
  spellName,
  type World,
} from '../../../engine/index.ts';
import type { Edge } from '../d20.ts';
import { isCantrip, knowledgeOf, levelBonus, levelIn } from '../mage.ts';
import { ATTACK_BONUS, SAVE_DC_BASE } from '../options.ts';
import type { Mage, Spell } from '../records.ts';
import { diceOf, type Term, termOf } from '../spell-text.ts';
import { CANTRIPS } from '../tables/cantrips.ts';
import type { Save } from '../vocabulary.ts';

export interface Attack {
  readonly bonus: readonly Modifier[];
  readonly edges: readonly Edge[];
}

export interface SaveCalledFor {
  readonly kind: Save;
  readonly dc: readonly Modifier[];
  readonly edges: readonly Edge[];
}

/** What one mage's casting of one spell does to each target. */
export interface Working {
  readonly caster: Mage;
  readonly spell: Spell;
  readonly rule: string;
  readonly attack: Attack | undefined;
  readonly save: SaveCalledFor | undefined;
  readonly damage: Dice | undefined;
  readonly healing: Dice | undefined;
  readonly term: Term;
  /** Set when it lasts for as long as the caster keeps it up from the focus. */
  readonly keptUp?: boolean;
}

export function cantripRow({ category, attackCantrip }: Spell, world: World) {
  return attackCantrip ? world.rows(CANTRIPS).find((row) => row.category === category && row.effect) : undefined;
}

/** Which rolls a spell calls for, by its own record or by the cantrip table. */
export function rollsOf(spell: Spell, world: World): { attack: boolean; save: Save | undefined } {
  const row = cantripRow(spell, world);
  return row ? { attack: !row.save, save: row.save } : { attack: spell.attack, save: spell.save };
}

export function touchesTargets({ attack, save, damage, healing, term }: Working): boolean {
  return Boolean(attack ?? save ?? damage ?? healing) || term !== 'instant';
}

export function attackBonus(mage: Mage, category: string, world: World): Modifier[] {
  const rule = 'wizards.cantrip-attack';
  const bases = {
    specialisation: levelBonus(mage, category, rule),
    'arcane-knowledge': { label: 'Arcane Knowledge', value: knowledgeOf(mage), rule },
    intelligence: { label: 'Intelligence', value: mage.int, rule },
  };
  return [bases[world.option(ATTACK_BONUS)], ...effectModifiers(mage, 'spellAttack')];
}

export function saveDc(mage: Mage, category: string, world: World): Modifier[] {
  const rule = 'wizards.cantrip-table';
  return [{ label: 'Base', value: world.option(SAVE_DC_BASE), rule }, levelBonus(mage, category, rule)];
}

export function workingOf(caster: Mage, spell: Spell, desk: Desk): Working {
  // A spell held in a focus, or on a sheet taken as written, can outrun its owner's specialisation.
  const level = Math.max(levelIn(caster, spell.category), spell.level, 1);
  const read = <T>(what: string, written: string | undefined, value: T | undefined) => {
    if (written && value === undefined) {
      const text = phrase`The ${what} of ${spellName(spell)}, "${written}", is left to the GM to apply.`;
      desk.note('wizards.cast', text, { who: caster.name, tone: 'warning' });
    }
    return value;
  };
  const readDice = (what: string, written?: string) =>
    read(what, written, written ? diceOf(written, level) : undefined);
  const row = cantripRow(spell, desk);
  const { attack, save } = rollsOf(spell, desk);
  return {
    caster,
    spell,
    rule: isCantrip(spell) && (attack || row) ? 'wizards.cantrip-attack' : 'wizards.cast',
    attack: attack ? { bonus: attackBonus(caster, spell.category, desk), edges: [] } : undefined,
    save: save && { kind: save, dc: saveDc(caster, spell.category, desk), edges: row ? ['advantage'] : [] },
    damage: row ? dice(row.damage) : readDice('damage', spell.damage),
    healing: readDice('healing', spell.healing),
    term: read('duration', spell.duration, termOf(spell.duration, level, desk)) ?? 'instant',
  };
}
