import { makeTest, testModifiers, testReaching } from '../../../effects/index.ts';
import {
  defineAction,
  effectModifiers,
  field,
  labelOf,
  type Modifier,
  person,
  phrase,
  successEvent,
  type World,
} from '../../../engine/index.ts';
import { D20_WITH, edgeField } from '../d20.ts';
import { bestLevel, casterField, categoryChoices, levelBonus } from '../mage.ts';
import { SAVE_USES_BEST_SPEC } from '../options.ts';
import { type Figure, MAGES, type Mage } from '../records.ts';
import { categoryLabel, SAVES, type Save } from '../vocabulary.ts';

export const SAVE_ROLL = { id: 'saving-throw', label: 'Saving throw' };
const RULE = 'wizards.save';

export function wizardsBonus(mage: Mage, category: string, world: World): Modifier {
  if (world.option(SAVE_USES_BEST_SPEC)) return { label: 'Best specialisation', value: bestLevel(mage), rule: RULE };
  return levelBonus(mage, category, RULE);
}

/** A wizard's level counts only against magic, which has a category. */
export function saveBonus(target: Figure, kind: Save, category: string | undefined, world: World): Modifier[] {
  const mage = world.find(MAGES, target.name);
  return [
    { label: labelOf(kind), value: target.saves[kind], rule: RULE },
    ...(mage && category !== undefined ? [wizardsBonus(mage, category, world)] : []),
    ...saveEffects(target, kind),
  ];
}

export const saveEffects = (target: Figure, kind: Save) => [
  ...effectModifiers(target, 'saves'),
  ...effectModifiers(target, kind),
];

export const saveAgainstMagic = defineAction({
  id: 'save',
  title: 'Save against magic',
  summary: "Rolls a mage's saving throw against a trap, a monster or any other magic that no sheet casts.",
  group: 'casting',
  keepsActivity: true,
  fields: {
    caster: casterField,
    category: field.choice('Category of the magic', (_: never, world: World) => categoryChoices(world)),
    dc: field.number('DC', { max: 100, default: 10 }),
    kind: field.choice('Save', SAVES, { default: 'will' }),
    edge: edgeField('Roll with'),
  },
  mainRoll: SAVE_ROLL.id,
  events: { success: successEvent('Saved') },
  plan(input, desk) {
    const { caster, kind, category } = input;
    const modifiers = [...saveBonus(caster, kind, category, desk), ...testModifiers(kind, caster)];
    desk.sum('bonus', { label: 'Bonus', rule: RULE }, modifiers);
    return { ...input, modifiers };
  },
  resolve({ caster, category, kind, dc, edge, modifiers }, table) {
    const who = caster.name;
    const roll = () =>
      testReaching(table.roll(D20_WITH[edge], { ...SAVE_ROLL, rule: RULE, who, modifiers, needs: dc }), dc);
    const trial = { test: kind, tester: caster, against: undefined, modifiers, numbers: {}, rule: RULE };
    const success = makeTest(roll, trial, table).passed;
    const text = phrase`${person(who)} ${success ? 'throws off' : 'is caught by'} the ${categoryLabel(category)} magic.`;
    table.say(RULE, text, { who, told: text, tone: success ? 'good' : 'bad' });
    return { success };
  },
  headline: ({ caster }, { success }) => phrase`${person(caster)} ${success ? 'makes' : 'fails'} a save against magic`,
});
