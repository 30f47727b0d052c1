import * as z from 'zod';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { setUpScene } from '../../src/campaign/scenes/setup.ts';
import * as engine from '../../src/engine/index.ts';

// A rule set small enough to work out on paper, and one that the odds and the lab have never heard of.
// Roll some d6 to reach a spell's difficulty. A success costs 2 mana and a failure 1. Matching dice are a mishap,
// which costs d3 sanity. A caster left with no mana faints. Each target takes an exploding d4 unless it dodges on 1-2.
const { field, D6, dice, exploding, HOUR } = engine;
const rule = 'hedge.cast';
const CASTERS = engine.casterKind(
  z.strictObject({ ...engine.casterFields, mana: z.int().min(0).default(6), wounds: z.int().default(5) }),
);
const FIGURES = engine.figureKind(z.strictObject({ ...engine.figureFields, wounds: z.int().default(5) }));
const SPELLS = engine.spellKind(z.strictObject({ ...engine.spellFields, difficulty: z.int() }));
const option = (id, title) =>
  engine.defineOption({ id, title, summary: '', rule, default: false, field: field.toggle(title) });
const FREE = option('freeMagic', 'Free magic');
const GENTLE = option('gentle', 'Gentle spells');
const BLAST = exploding(4);
const matching = engine.definePool({
  sides: 6,
  start: false,
  step: (matched, face, [count]) => [matched || count > 1, face * count],
  trait: (matched) => matched,
});

function strike(name, table) {
  const { wounds } = table.creature(name);
  if (table.roll(D6, { label: 'Dodge', rule }).atMost(2)) return;
  const dealt = table.roll(BLAST, { label: 'Damage', rule }).clamp(0, wounds);
  table.updateCreature(name, () => ({ wounds: wounds - dealt }));
  table.tally('Wounds dealt', dealt);
  table.tally('Targets down', dealt > 0 && dealt === wounds ? 1 : 0);
}

const cast = engine.defineAction({
  id: 'cast',
  title: 'Cast a spell',
  summary: '',
  group: 'casting',
  fields: {
    caster: field.record('Caster', CASTERS),
    spell: field.record('Spell', SPELLS),
    dice: field.number('Dice', { default: 1, min: 1, max: 200, offer: [1, 4] }),
    targets: field.list('Targets', field.creature('Target'), { repeats: true }),
  },
  events: {
    success: { label: 'Success', tone: 'good', happens: ({ success }) => success },
    mishap: { label: 'Mishap', tone: 'bad', happens: ({ mishap }) => mishap },
    faint: { label: 'Faint', tone: 'bad', halts: true, happens: ({ faint }) => faint },
  },
  choosers: [{ title: 'How many dice', field: 'dice', risk: 'mishap' }],
  plan(input, desk) {
    if (input.caster.mana === 0) desk.refuse(rule, 'No mana is left.');
    return { ...input, free: desk.option(FREE), needs: input.spell.difficulty - (desk.option(GENTLE) ? 1 : 0) };
  },
  resolve({ caster, targets, free, needs, dice: count }, table) {
    const roll = table.roll(matching(count), { label: 'Casting roll', rule });
    const success = roll.atLeast(needs);
    const mana = free ? caster.mana : Math.max(0, caster.mana - (success ? 2 : 1));
    if (!free) table.update(CASTERS, caster.name, () => ({ mana }));
    if (roll.trait) {
      table.aftermath('mishap', () =>
        table.tally('Sanity lost', table.roll(dice('d3'), { label: 'Sanity', rule }).value()),
      );
    }
    for (const { name } of success ? targets : []) table.aftermath('targets', () => strike(name, table));
    return { success, mishap: roll.trait, faint: mana === 0 };
  },
  headline: () => 'A spell',
});

/** An action made of one function, for trying the odds on an awkward rule. */
export const actionOf = (id, resolve) =>
  engine.defineAction({
    id,
    title: id,
    summary: '',
    group: 'gm',
    fields: {},
    events: { success: { label: 'Success', happens: ({ success }) => success } },
    plan: () => ({}),
    resolve: (_, table) => ({ success: resolve(table) }),
    headline: () => id,
  });

const blank = { subtitle: '', meters: [], sections: [] };

export const hedgeWith = (...actions) =>
  engine.defineRuleSet({
    id: 'hedge',
    name: 'Hedge magic',
    summary: '',
    rules: { [rule]: { title: 'Casting', summary: '' } },
    options: [FREE, GENTLE],
    casters: CASTERS,
    figures: FIGURES,
    spells: SPELLS,
    actions: [cast, ...actions],
    time: {
      roundSeconds: 10,
      activities: { sleep: { label: 'Sleep' }, march: { label: 'March' } },
      usualActivity: () => 'sleep',
      fightActivity: 'march',
      // Each full hour of sleep brings a point back on a 4 or more.
      next: ({ activity }) => HOUR - (activity.seconds % HOUR),
      advance({ name, mana, activity }, seconds, { table }) {
        const due = activity.name === 'sleep' && mana < 6 && (activity.seconds + seconds) % HOUR === 0;
        if (due && table.roll(D6, { label: 'Rest', rule }).atLeast(4)) {
          table.update(CASTERS, name, () => ({ mana: mana + 1 }));
        }
      },
    },
    sheet: (caster) => caster,
    viewCaster: ({ mana }) => ({ ...blank, meters: [{ label: 'Mana', value: mana, max: 6, path: 'mana' }] }),
    viewFigure: () => blank,
    viewSpell: () => ({ group: 'Spells', brief: '', facts: [] }),
  });

export function hedgeGame(scene = {}, ruleSet = hedgeWith()) {
  const { start } = setUpScene(ruleSet, {
    ruleset: 'hedge',
    casters: [{ name: 'Ada' }],
    figures: [
      { name: 'Rat', wounds: 1 },
      { name: 'Wolf', wounds: 5 },
    ],
    spells: [
      { name: 'Spark', difficulty: 3 },
      { name: 'Storm', difficulty: 7 },
    ],
    ...scene,
  });
  return new Campaign(ruleSet, new MemoryStore(start));
}
