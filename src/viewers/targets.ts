import type { Choice } from '../engine/fields/field.ts';
import type { Form } from '../engine/fields/form.ts';
import type { Intent } from '../engine/prepare.ts';
import type { Creature } from '../engine/records.ts';
import { CREATURE } from '../engine/text.ts';
import { lineBetween, readMap, tokenNamed } from '../map/index.ts';
import type { KnownCampaign } from './known-campaign.ts';
import { isDown } from './turns.ts';

const opposes = ({ side }: Creature, other: Creature) => other.side !== side && other.side !== 'neutral';

/** A caster's foes who still stand: those in plain view first, and of them the nearest. */
export function foesOf(known: KnownCampaign, caster: Creature): string[] {
  const { world, ruleSet } = known;
  const map = ruleSet.map && readMap(world);
  const from = map && tokenNamed(map, caster.name);
  const placed = world
    .creatures()
    .filter((other) => opposes(caster, other) && !isDown(known, other.name))
    .map(({ name, hidden }) => {
      const to = map && tokenNamed(map, name);
      const line = map && from && to ? lineBetween(map, from, to) : undefined;
      return { name, unseen: Number(Boolean(hidden || line?.blocked)), yards: line?.yards ?? 0 };
    });
  return placed.sort((a, b) => a.unseen - b.unseen || a.yards - b.yards).map(({ name }) => name);
}

/** A cast's form with the caster's foes first among the targets, and those who are down last. */
export function withTargetsInOrder(known: KnownCampaign, form: Form, casterName: unknown): Form {
  const { world } = known;
  if (typeof casterName !== 'string' || !world.kindOfCreature(casterName)) return form;
  const caster = world.creature(casterName);
  function inOrder(choices: readonly Choice[]): Choice[] {
    const fallen = choices.filter(({ value }) => isDown(known, value));
    const standing = choices.filter((choice) => !fallen.includes(choice));
    const foes = standing.filter(({ value }) => opposes(caster, world.creature(value)));
    const isHidden = ({ value }: Choice) => Number(world.creature(value).hidden === true);
    foes.sort((a, b) => isHidden(a) - isHidden(b));
    const others = standing.filter((choice) => !foes.includes(choice));
    return [...foes, ...others, ...fallen.map((choice) => ({ ...choice, group: 'Down' }))];
  }
  const fields = form.fields.map((field) =>
    field.kind === 'list' && field.item.kind === 'choice' && field.item.of === CREATURE
      ? { ...field, item: { ...field.item, choices: inOrder(field.item.choices) } }
      : field,
  );
  return { ...form, fields };
}

/** Whether a spell that is meant for foes has neither a target nor a place on the map. */
export function awaitsTarget(
  { ruleSet, world }: KnownCampaign,
  { fields }: Form,
  input: Intent['input'] = {},
): boolean {
  const isAimed = [input.targets, input.partial, input.centre, input.toward].flat().some((aim) => aim !== undefined);
  if (isAimed || typeof input.spell !== 'string' || !fields.some(({ name }) => name === 'targets')) return false;
  const spell = world.find(ruleSet.spells, input.spell);
  return spell !== undefined && ruleSet.viewSpell(spell, world).forFoes === true;
}
