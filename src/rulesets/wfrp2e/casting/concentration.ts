import { hindranceTo } from '../../../effects/index.ts';
import {
  type Desk,
  defineAction,
  field,
  labelOf,
  type Modifier,
  namesOf,
  person,
  phrase,
  signed,
  spellName,
  successEvent,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { hasSkill, skillTarget } from '../characteristics.ts';
import { CASTERS, type Caster } from '../records/creatures.ts';
import { passes } from '../steps/tests.ts';
import { VOCABULARY } from '../steps/vocabulary.ts';

const CONCENTRATION = 'wfrp2e.base.concentration';
const TEST = { id: 'concentration-test', label: 'Concentration test' };

const DIFFICULTIES = {
  'very-easy': 30,
  easy: 20,
  routine: 10,
  average: 0,
  challenging: -10,
  hard: -20,
  'very-hard': -30,
};
type Difficulty = keyof typeof DIFFICULTIES;

const difficultyField = field.choice(
  'Difficulty',
  (Object.keys(DIFFICULTIES) as Difficulty[]).map((value) => ({
    value,
    label: labelOf(value),
    detail: signed(DIFFICULTIES[value]),
  })),
  { default: 'average' },
);

function concentrationTarget(caster: Caster, difficulty: Difficulty): Modifier[] {
  if (!hasSkill(caster, 'channelling')) return [{ label: 'No Channelling skill', value: 0, rule: CONCENTRATION }];
  const hardness = { label: labelOf(difficulty), value: DIFFICULTIES[difficulty], rule: CONCENTRATION };
  return [...skillTarget(caster, 'channelling', CONCENTRATION), hardness];
}

const spellInHand = ({ casting }: Caster) => (casting ? spellName(casting.spell) : 'the spell');

function loseCast(table: Table, caster: Caster, rule: string, how: string): void {
  const who = caster.name;
  table.update(CASTERS, who, () => ({ casting: undefined }));
  table.say(rule, phrase`${person(who)} ${how} ${spellInHand(caster)}, and the actions spent on it.`, {
    who,
    tone: 'bad',
  });
}

export function dropCast(caster: Caster, table: Table): void {
  if (caster.casting) loseCast(table, caster, 'wfrp2e.time', 'gives up');
}

function testConcentration(table: Table, caster: Caster, target: readonly Modifier[]): boolean {
  const who = caster.name;
  const held = passes(table, caster, 'channelling', { ...TEST, rule: CONCENTRATION, who, target });
  if (held)
    table.say(CONCENTRATION, phrase`${person(who)} keeps hold of ${spellInHand(caster)}.`, { who, tone: 'good' });
  else loseCast(table, caster, CONCENTRATION, 'loses');
  return held;
}

/** Follows any harm to a creature. One in mid-cast tests if wounded, and has no chance if no longer able to cast. */
export function shakeCaster(table: Table, name: string, wounded: boolean): void {
  const caster = table.find(CASTERS, name);
  if (!caster?.casting) return;
  if (caster.helpless || hindranceTo(VOCABULARY, caster, 'casting')) {
    loseCast(table, caster, CONCENTRATION, 'loses');
  } else if (wounded) {
    const text = phrase`${person(name)} is hurt while casting ${spellName(caster.casting.spell)}. How hard is it to concentrate?`;
    const question = { id: 'disturbance', about: name, rule: CONCENTRATION, text, field: difficultyField };
    testConcentration(table, caster, concentrationTarget(caster, table.ask({ ...question, default: 'average' })));
  }
}

const inMidCast = (world: World) => world.all(CASTERS).filter(({ casting }) => casting);
const casterField = field.record('Caster', CASTERS, { offer: (_: never, world: World) => namesOf(inMidCast(world)) });

function checkCasting({ name, casting }: Caster, desk: Desk): void {
  if (!casting) desk.forbid(CONCENTRATION, `${name} has no cast in progress.`, 'Begin a long cast first.');
}

export const disturb = defineAction({
  id: 'disturb',
  title: 'Disturb a caster',
  summary: 'A caster in mid-cast must pass a Channelling test or lose the spell.',
  group: 'gm',
  offered: (world) => inMidCast(world).length > 0,
  fields: { caster: casterField, difficulty: difficultyField },
  mainRoll: TEST.id,
  events: { success: successEvent('Keeps the spell') },
  plan({ caster, difficulty }, desk) {
    checkCasting(caster, desk);
    const target = concentrationTarget(caster, difficulty);
    desk.sum('target', { label: TEST.label, rule: CONCENTRATION, unit: '%' }, target);
    return { caster, target };
  },
  resolve: ({ caster, target }, table) => ({ success: testConcentration(table, caster, target) }),
  headline: ({ caster }, { success }) =>
    phrase`${person(caster)} is disturbed, and ${success ? 'casts on' : 'loses the spell'}`,
});

export const abandonCast = defineAction({
  id: 'abandon-cast',
  title: 'Abandon a cast',
  summary: 'Gives up a spell in progress. The actions spent on it are wasted.',
  group: 'casting',
  offered: (world) => inMidCast(world).length > 0,
  fields: { caster: casterField },
  plan({ caster }, desk) {
    checkCasting(caster, desk);
    return caster;
  },
  resolve(caster, table) {
    dropCast(caster, table);
    return {};
  },
  headline: ({ caster }) => phrase`${person(caster)} abandons a spell`,
});
