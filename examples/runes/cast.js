import {
  applySteps,
  D6,
  defineAction,
  dice,
  effectModifiers,
  endOnCasting,
  field,
  person,
  phrase,
  planTargets,
  refuseIfHindered,
  spellName,
  TARGET_MEASURES,
} from 'spellwright/rules';
import { EFFECTS } from './effects.js';
import { BACKLASH, STONE_PRICE } from './house-rules.js';
import { CARVER, RUNE } from './records.js';
import { VOCABULARY } from './vocabulary.js';

export const cast = defineAction({
  id: 'cast',
  title: 'Cast a rune',
  summary: "Throws stones against the rune's difficulty.",
  group: 'casting',
  fields: {
    caster: field.record('Carver', CARVER),
    spell: field.record('Rune', RUNE, { offer: ({ caster }) => caster.runes }),
    stones: field.number('Stones', { default: 2, min: 1, max: 4 }),
    targets: field.list('Targets', field.creature('Target')),
  },
  mainRoll: 'stones',
  events: {
    success: { label: 'The rune wakes', tone: 'good', happens: (outcome) => outcome.success },
    backlash: { label: 'Backlash', tone: 'bad', happens: (outcome) => outcome.backlash },
  },
  talliedIn: TARGET_MEASURES,
  choosers: [{ title: 'How many stones?', field: 'stones' }],

  plan({ caster, spell, stones, targets }, desk) {
    const cost = desk.sum('cost', { label: 'Cost', unit: 'breath', rule: 'runes.breath' }, [
      { label: `${stones} of the stones`, value: stones * desk.option(STONE_PRICE), rule: 'runes.breath' },
    ]);
    if (!caster.runes.includes(spell.name)) desk.refuse('runes.cast', `${caster.name} has not carved ${spell.name}.`);
    if (cost > caster.breath) desk.refuse('runes.breath', `${caster.name} is out of breath.`, 'Throw fewer, or rest.');
    if (EFFECTS.isDown(caster)) desk.refuse('runes.cast', `${caster.name} is down.`);
    refuseIfHindered(VOCABULARY, caster, 'casting', desk);
    const modifiers = [{ label: 'Lore', value: caster.lore, rule: 'runes.cast' }, ...effectModifiers(caster, 'lore')];
    const [steps, numbers] = [EFFECTS.stepsOf(spell), EFFECTS.numbersOf(caster)];
    const reached = planTargets(EFFECTS, { spell, steps, caster, numbers, named: targets }, desk);
    const marks = reached.map((body) => ({ body }));
    const casting = { name: spellName(spell), spell: spell.name, caster, rule: 'runes.cast', steps, numbers, marks };
    return { caster, spell, stones, cost, modifiers, casting };
  },

  resolve({ caster, spell, stones, cost, modifiers, casting }, table) {
    const who = caster.name;
    endOnCasting(table, caster);
    table.update(CARVER, who, ({ breath }) => ({ breath: Math.max(0, breath - cost) }));
    const request = { id: 'stones', label: 'Stones', rule: 'runes.cast', who, modifiers, needs: spell.difficulty };
    const roll = table.roll(dice(`${stones}d6`), request);
    const success = roll.atLeast(spell.difficulty);
    const backlash = roll.atMost(spell.difficulty - 4);
    if (backlash) table.aftermath('backlash', () => sufferBacklash(caster, table));
    if (success) applySteps(EFFECTS, table, casting);
    return { success, backlash, total: roll.seen };
  },

  headline: ({ caster, spell }, { success }) =>
    phrase`${person(caster)} ${success ? 'casts' : 'fails to cast'} ${spellName(spell)}`,
});

function sufferBacklash(caster, table) {
  const rule = 'runes.backlash';
  const row = table.roll(D6, { id: 'backlash', label: 'Backlash', rule, who: caster.name }).row(table.rows(BACKLASH));
  const steps = [{ step: 'effect', duration: `${row.hours} hours`, modifiers: { lore: row.lore } }];
  applySteps(EFFECTS, table, {
    name: row.name,
    caster,
    rule,
    steps,
    numbers: {},
    marks: [{ body: caster }],
    mishap: true,
  });
  table.tally(row.name);
}
