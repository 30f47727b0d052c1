// All that is added to an attack roll, for its caster and for each target.
import { testModifiers } from '../../../effects/index.ts';
import {
  counted,
  type Desk,
  effectModifiers,
  field,
  type InputOf,
  type Modifier,
  namesOf,
  people,
  phrase,
  sumOf,
  type World,
} from '../../../engine/index.ts';
import { rankBonus, STANDARD_SKILL, skillBonuses, statModifier } from '../background.ts';
import { ranksIn } from '../limits/ranks.ts';
import { effectsOn } from '../maneuver.ts';
import { CASTERS } from '../records/caster.ts';
import { type Body, FIGURES } from '../records/figure.ts';
import { dealsHits, isAttack, type Spell } from '../records/spell.ts';
import type { Working } from '../steps/working.ts';
import { CRITICALS } from '../tables/attacks.ts';
import { kindsOf, rowsOfKind, strikeColumn, strikeRows } from './rows.ts';

export const ATTACK = 'whent.attack.roll';
const SKILL = 'directed-spells';

interface Aimed {
  readonly targets: readonly Body[];
}

/** `spellOf` finds the spell among the action's earlier fields. */
export function aimFields<Input>(spellOf: (input: Input, world: World) => Spell | undefined) {
  const shown = (input: Input & Aimed, world: World) => {
    const spell = spellOf(input, world);
    return spell !== undefined && isAttack(spell) && input.targets.length > 0;
  };
  const byTarget = (label: string, help: string) =>
    field.each(
      label,
      ({ targets }: Aimed) => namesOf(targets),
      field.number(label, { default: 0, min: -500, max: 500 }),
      { help, shown, advanced: true },
    );
  return {
    rangeModifier: byTarget('For range', 'Added to the attack roll, so that -25 is a long shot.'),
    cover: byTarget('Cover', 'Taken from the attack roll, such as 20.'),
  };
}

export type Aim = InputOf<ReturnType<typeof aimFields>>;

function directedSpells({ name }: Body, world: World): Modifier[] {
  const caster = world.find(CASTERS, name);
  if (!caster) return [];
  const ranks = ranksIn(caster, SKILL);
  return [
    { label: `Directed Spells, ${counted(ranks, 'rank')}`, value: rankBonus(ranks, STANDARD_SKILL), rule: ATTACK },
    statModifier(caster, ['ag', 'sd', 'ag'], ATTACK, world),
    ...skillBonuses(caster, SKILL, ATTACK, world),
  ];
}

export function attackBonus({ caster, spell }: Working, world: World): Modifier[] {
  const directed = spell.type === 'DE';
  return [
    ...(directed ? directedSpells(caster, world) : []),
    ...effectsOn(caster, 'attack', ...(directed ? [SKILL] : [])),
    ...effectModifiers(caster, 'tests'),
  ];
}

/** A force spell cannot be dodged, so no defensive bonus counts against it. */
export function againstTarget({ caster, spell, rangeModifier, cover }: Working, target: Body): Modifier[] {
  const own = { label: 'Defensive bonus', value: target.defensiveBonus ?? 0, rule: ATTACK };
  const defence = dealsHits(spell) ? [own, ...effectModifiers(target, 'defence')] : [];
  return [
    { label: 'Range', value: rangeModifier?.get(target.name) ?? 0, rule: ATTACK },
    { label: 'Cover', value: -Math.abs(cover?.get(target.name) ?? 0), rule: ATTACK },
    ...defence.map((each) => ({ ...each, value: -each.value })),
    ...testModifiers('attack', { ...caster, effects: [] }, target),
  ].filter(({ value }) => value !== 0);
}

export const armourTypeOf = ({ name }: Body, world: World) =>
  world.find(CASTERS, name)?.gear.armourType ?? world.find(FIGURES, name)?.armourType ?? 1;

/** Shows the bonus of a bolt or ball, and says what its odds leave out. */
export function noteAttack(working: Working, desk: Desk): void {
  const { caster, spell, targets } = working;
  if (!dealsHits(spell) || targets.length === 0) return;
  const reasons = attackBonus(working, desk);
  desk.show('attackBonus', { label: 'Attack bonus', value: sumOf(reasons), rule: ATTACK, reasons });
  const unlisted = targets.filter((target) => !strikeColumn(spell, armourTypeOf(target, desk), desk));
  const detail = { who: caster.name, tone: 'warning' } as const;
  if (unlisted.length > 0) {
    const whom = strikeRows(spell, desk).length > 0 ? phrase` for ${people(namesOf(unlisted))}` : '';
    const text = phrase`No attack table is entered${whom}, so the GM gives the result. The odds leave out misses, hits and criticals.`;
    desk.note('whent.attack.tables', text, detail);
  } else if (rowsOfKind(desk.rows(CRITICALS), kindsOf(spell)).length === 0) {
    desk.note(
      'whent.attack.critical',
      'No critical table is entered, so the odds leave out what a critical does.',
      detail,
    );
  }
}
