import { addEffect, D6, defineAction, dice, effectModifiers, field, HOUR } from 'spellwright/rules';
import { BACKLASH, STONE_PRICE } from './house-rules.js';
import { CARVER, RUNE } from './records.js';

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
  events: {
    success: { label: 'The rune wakes', tone: 'good', happens: (outcome) => outcome.success },
    backlash: { label: 'Backlash', tone: 'bad', happens: (outcome) => outcome.backlash },
  },
  choosers: [{ title: 'How many stones?', field: 'stones' }],

  plan({ caster, spell, stones, targets }, desk) {
    const cost = desk.sum('cost', { label: 'Cost', unit: 'breath', rule: 'runes.breath' }, [
      { label: `${stones} of the stones`, value: stones * desk.option(STONE_PRICE), rule: 'runes.breath' },
    ]);
    if (!caster.runes.includes(spell.name)) desk.refuse('runes.cast', `${caster.name} has not carved ${spell.name}.`);
    if (cost > caster.breath) desk.refuse('runes.breath', `${caster.name} is out of breath.`, 'Throw fewer, or rest.');
    const modifiers = [{ label: 'Lore', value: caster.lore, rule: 'runes.cast' }, ...effectModifiers(caster, 'lore')];
    return { who: caster.name, spell, stones, targets, cost, modifiers };
  },

  resolve({ who, spell, stones, targets, cost, modifiers }, table) {
    table.update(CARVER, who, ({ breath }) => ({ breath: Math.max(0, breath - cost) }));
    const request = { label: 'Stones', rule: 'runes.cast', who, modifiers, needs: spell.difficulty };
    const roll = table.roll(dice(`${stones}d6`), request);
    const success = roll.atLeast(spell.difficulty);
    const backlash = roll.atMost(spell.difficulty - 4);
    if (backlash) table.aftermath('backlash', () => sufferBacklash(who, table));
    if (success && spell.damage) {
      for (const { name } of targets) table.aftermath(name, () => strike(name, spell, table));
    }
    return { success, backlash, total: roll.seen };
  },

  headline: ({ caster, spell }, { success }) => `${caster.name} ${success ? 'casts' : 'fails to cast'} ${spell.name}`,
});

function sufferBacklash(who, table) {
  const row = table.roll(D6, { label: 'Backlash', rule: 'runes.backlash', who }).row(table.rows(BACKLASH));
  const endsAt = table.now + row.hours * HOUR;
  addEffect(table, who, { name: row.name, rule: 'runes.backlash', endsAt, modifiers: { lore: row.lore } });
  table.tally(row.name);
}

function strike(who, spell, table) {
  const rule = 'runes.damage';
  const text = 'Drop flat, to halve the damage?';
  const drops = table.ask({ id: 'drop', to: who, rule, text, field: field.toggle('Drop flat'), default: false });
  const rolled = table.roll(dice(spell.damage), { label: 'Damage', rule }).clamp(0, 100);
  const lost = Math.min(table.creature(who).wounds, drops ? Math.floor(rolled / 2) : rolled);
  table.updateCreature(who, ({ wounds }) => ({ wounds: wounds - lost }));
  table.say(rule, `${who} loses ${lost} wounds.`, { who, told: `${who} is struck.` });
  table.tally('Wounds dealt', lost);
}
