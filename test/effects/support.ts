import * as z from 'zod';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { setUpScene } from '../../src/campaign/scenes/setup.ts';
import * as effects from '../../src/effects/index.ts';
import * as engine from '../../src/engine/index.ts';
import { withMap } from '../../src/map/index.ts';
import { gameOf } from '../support/play.ts';

const { field, effectModifiers, sumOf } = engine;
const RULE = 'plain.cast';

const VOCABULARY = {
  tests: { will: { label: 'Will' }, speed: { label: 'Speed' } },
  stats: { will: 'Will', speed: 'Speed', armour: 'Armour' },
  conditions: {
    stunned: { label: 'Stunned', rule: RULE, summary: 'No actions.', forbids: ['acting'], immune: ['undead'] },
    dazzled: { label: 'Dazzled', rule: RULE, summary: 'Slower.', modifiers: { speed: -10 } },
  },
  meters: { wounds: 'Wounds' },
  protections: { armour: 'Armour' },
  traits: ['undead'],
  level: 'level',
  units: { roundSeconds: 10 },
};

const body = {
  will: z.int().default(50),
  speed: z.int().default(50),
  armour: z.int().default(0),
  wounds: z.int().default(10),
  maxWounds: z.int().default(10),
  ...effects.traitsField(VOCABULARY),
};
const casters = engine.casterKind(z.strictObject({ ...engine.casterFields, ...body, level: z.int().default(2) }));
const figures = engine.figureKind(z.strictObject({ ...engine.figureFields, ...body }));
const spells = engine.spellKind(
  z.strictObject({
    ...engine.spellFields,
    duration: z.string().optional(),
    kept: z.boolean().optional(),
    ...effects.stepFields(VOCABULARY),
  }),
);
const reasons = (creature, stat) => [
  { label: stat, value: creature[stat], rule: RULE },
  ...effectModifiers(creature, stat),
];

/** A game with nothing but steps: every cast succeeds, tests are a d100 at or under a number, and armour soaks. */
export function plainRules(rollsDuration = 'last', testDice = undefined) {
  const rules = {
    vocabulary: VOCABULARY,
    creatures: { casters, figures },
    stepsOf: ({ steps = [] }) => steps,
    shortFields: [],
    numbersOf: ({ level = 0 }) => ({ level }),
    statOf: (creature, stat) => sumOf(reasons(creature, stat)),
    formStats: ['speed', 'armour'],
    isDown: ({ wounds }) => wounds === 0,
    test: ({ test, tester, modifiers, rule }, table) =>
      effects.testUnder(table, {
        id: test,
        label: test,
        rule,
        who: tester.name,
        dice: testDice,
        target: [...reasons(tester, test), ...modifiers],
      }),
    blow(blow, target, left, table) {
      const armour = blow.step.ignores?.includes('armour') ? [] : reasons(target, 'armour');
      const soak = armour.map((each) => ({ ...each, value: -each.value }));
      return effects.afterSoak(
        effects.rollBlow(table, blow, target),
        soak,
        left,
        RULE,
        blow.step.half ? 'down' : undefined,
      );
    },
    meters: {
      wounds: {
        left: ({ wounds }) => wounds,
        room: ({ wounds, maxWounds }) => maxWounds - wounds,
        change: (table, name, by) => table.updateCreature(name, ({ wounds }) => ({ wounds: Math.max(0, wounds + by) })),
      },
    },
    rollsDuration,
  };
  const cast = engine.defineAction({
    id: 'cast',
    title: 'Cast',
    summary: 'Casts.',
    group: 'casting',
    fields: {
      caster: field.record('Caster', casters),
      spell: field.record('Spell', spells),
      targets: field.list('Targets', field.creature('Target'), { repeats: true }),
      centre: field.optional(field.point('Centre')),
    },
    events: { takesHold: effects.TAKES_HOLD },
    talliedIn: effects.TARGET_MEASURES,
    plan({ caster, spell, targets, centre }, desk) {
      effects.refuseIfHindered(VOCABULARY, caster, 'casting', desk);
      const [steps, numbers] = [rules.stepsOf(spell), rules.numbersOf(caster)];
      const marks = effects
        .planTargets(rules, { spell, steps, caster, numbers, named: targets }, desk)
        .map((each) => ({ body: each }));
      const { name, duration, kept } = spell;
      return {
        name: engine.spellName(spell),
        spell: name,
        caster,
        rule: RULE,
        steps,
        numbers,
        marks,
        fallsOnAPlace: spell.around !== undefined,
        centre,
        duration,
        held: kept ? {} : undefined,
      };
    },
    resolve: (casting, table) => effects.applySteps(rules, table, casting),
    headline: () => 'A cast',
  });
  const view = ({ wounds, maxWounds }) => ({
    subtitle: '',
    meters: [{ label: 'Wounds', value: wounds, max: maxWounds }],
    sections: [],
  });
  const definition = {
    id: 'plain',
    name: 'Plain',
    summary: 'Steps alone.',
    rules: { [RULE]: { title: 'Casting', summary: 'It works.' } },
    casters,
    figures,
    spells,
    map: {},
    bestiary: [{ name: 'Wolf', speed: 80, armour: 1, wounds: 6, maxWounds: 6, traits: ['animal'] }],
    actions: [cast],
    time: {
      roundSeconds: 10,
      activities: { idle: { label: 'Idle' } },
      usualActivity: () => 'idle',
      fightActivity: 'idle',
      initiative: ({ speed }) => speed,
    },
    sheet: (caster) => caster,
    viewCaster: view,
    viewFigure: view,
    viewSpell: () => ({ group: '', brief: '', facts: [] }),
  };
  return engine.defineRuleSet(withMap(effects.withEffects(rules, definition)));
}

const RULE_SETS = { first: plainRules('first'), last: plainRules('last') };

/** Ada (level 2) and Bo of the party, and an Orc and an undead Ghoul. Every number is 50, and everyone has 10 Wounds. */
export function gameWith(spell, scene = {}, rollsDuration = 'last') {
  const ruleSet = RULE_SETS[rollsDuration];
  const { start } = setUpScene(ruleSet, {
    ruleset: 'plain',
    seed: 1,
    casters: [{ name: 'Ada' }, { name: 'Bo' }],
    figures: [{ name: 'Orc' }, { name: 'Ghoul', traits: ['undead'] }],
    ...scene,
    spells: [{ name: 'Spell', ...spell }, ...(scene.spells ?? [])],
  });
  const game = gameOf(new Campaign(ruleSet, new MemoryStore(start)));
  const casting = (targets, more) => ({ caster: 'Ada', spell: 'Spell', targets, ...more });
  return Object.assign(game, {
    cast: (targets, rolled = [], more = {}) => game.do('cast', casting(targets, { rolled, ...more })),
    oddsOf: (targets) => game.odds('cast', casting(targets, { consequences: true })),
    of: (name) => game.campaign.world().creature(name),
    effectsOn: (name) => game.of(name).effects.map((effect) => effect.name),
  });
}
