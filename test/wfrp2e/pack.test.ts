import { expect, test } from 'vitest';
import { actsByItself } from '../../src/effects/index.ts';
import ruleSet from '../../src/rulesets/wfrp2e/index.ts';
import { stepsOf } from '../../src/rulesets/wfrp2e/steps/short-fields.ts';
import { PACK_TABLE } from './pack-table.ts';
import { gerd } from './support.ts';

const hurt = { wounds: 30, maxWounds: 40 };
const ailments = ['frightened', 'terrified', 'bleeding', 'poisoned', 'diseased'];
const game = await gerd({
  caster: hurt,
  casters: [{ name: 'Odo', side: 'foe', fatePoints: 2, insanityPoints: 1, disorders: ['Dread'] }],
  figures: [
    { name: 'Orc' },
    { name: 'Ally', side: 'party', traits: ['wight'] },
    { name: 'Sick', side: 'party', effects: ailments.map((name) => ({ name, tags: [name] })) },
    { name: 'Hexed', effects: [{ name: 'Hex', spell: 'Flare', by: 'Odo' }] },
    { name: 'Knight', armour: 'heavy', traits: ['guilty'] },
    { name: 'Dog', traits: ['animal'] },
    { name: 'Bones', traits: ['undead', 'skeleton'] },
    { name: 'Wraith', traits: ['undead', 'ethereal'] },
    { name: 'Fiend', traits: ['daemon', 'nurgle'] },
    { name: 'Dying', wounds: 0 },
  ].map((figure) => ({ ...hurt, ...figure })),
});
const world = () => game.campaign.world();
const start = world().creatures();
const signed = (by) => (by < 0 ? `${by}` : `+${by}`);

function describeEffect({ endsAt, tags = [], modifiers = {}, traits = [], weapon, rerolls, area, running, uses }) {
  const [use] = uses?.steps ?? [];
  return [
    endsAt === undefined ? 'open' : `${(endsAt - world().now) / 10}r`,
    ...tags,
    ...Object.entries(modifiers).map(([stat, by]) => stat + signed(by)),
    ...traits,
    weapon?.damage,
    ...(weapon?.qualities ?? []),
    rerolls && `${rerolls.swaps ? 'swap' : 'reroll'}${rerolls.left ?? `:${rerolls.of}`}`,
    area && `area${area.yards}`,
    running?.eachRound && 'repeats',
    running?.keptBy && `kept:${running.keptBy}`,
    use && `use:${use.test ?? use.conditions}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function changesTo(before, after) {
  if (!after) return ['gone'];
  const numbers = ({ wounds, profile, fatePoints, insanityPoints, disorders }) => {
    return { W: wounds, ...profile, fatePoints, insanityPoints, disorders: disorders?.length };
  };
  const [was, now] = [numbers(before), numbers(after)];
  const lackedBy = (body) => (effect) => !body.effects.some(({ id }) => id === effect.id);
  return [
    ...Object.keys(was).flatMap((key) => (was[key] === now[key] ? [] : key + signed(now[key] - was[key]))),
    ...before.effects.filter(lackedBy(after)).map(({ name }) => `ends ${name}`),
    ...after.effects.filter(lackedBy(before)).map(describeEffect),
  ];
}

/** Applies a spell with every d100 showing one face, says what changed, and takes it back. */
function resultOf(spell, targets, d100) {
  const apply = (rolled) => game.step({ do: 'apply-spell', caster: 'Gerd', spell, targets, rolled });
  const rolled = [];
  let result = apply(rolled);
  for (; result.need; result = apply(rolled))
    rolled.push(...result.need.sides.map((sides) => (sides === 100 ? d100 : 4)));
  expect(result.status).toBe('done');
  const now = world().creatures();
  const changed = start.flatMap((before) => {
    const changes = changesTo(
      before,
      now.find(({ name }) => name === before.name),
    );
    return changes.length > 0 ? `${before.name} ${changes.join(', ')}` : [];
  });
  const come = now.filter(({ name }) => !start.some((before) => before.name === name));
  if (come.length > 0) changed.push(`${come.length} ${come[0].side} ${come[0].name.replace(/ \d+$/, '')}`);
  game.do('undo');
  const notes = JSON.stringify(stepsOf(world().get(ruleSet.spells, spell))).match(/(?<="text":")[^"]+/g) ?? [];
  const isNoted = result.lines.some(
    ({ text, rule }) => rule !== 'core.steps' && notes.some((note) => text.includes(note)),
  );
  return changed.join('; ') || (isNoted ? 'note' : 'nothing');
}

test.each(PACK_TABLE)('$spell', ({ spell, targets, failed, passed }) => {
  expect([resultOf(spell, targets, 95), resultOf(spell, targets, 1)]).toEqual([failed, passed]);
});

test('the table has every spell, and 150 do more than test and leave a note', () => {
  const spells = ruleSet.pack.map((spell) => ruleSet.spells.schema.parse(spell));
  expect(PACK_TABLE.map(({ spell }) => spell)).toEqual(spells.map(({ name }) => name));
  const beyondTests = (steps) =>
    steps.flatMap((step) => (step.step === 'test' ? beyondTests([...(step.pass ?? []), ...(step.fail ?? [])]) : step));
  expect(spells.filter((spell) => actsByItself(beyondTests(stepsOf(spell)))).length).toBe(150);
});
