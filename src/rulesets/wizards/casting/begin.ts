// In a fight, a long cast is begun in one round and finished in a later one.
import { endOnCasting } from '../../../effects/index.ts';
import { defineAction, field, namesOf, person, phrase, spellName, type World } from '../../../engine/index.ts';
import { checkCanPay } from '../purse.ts';
import { MAGES } from '../records.ts';
import { checkCanCast } from './cast.ts';
import { castFields } from './cast-fields.ts';
import { castingSeconds, roundsToWait, settleCastingTime } from './long-casts.ts';
import { LONG_CAST, loseCast } from './mid-cast.ts';
import { priceOf } from './sources.ts';
import { checkTurn, spendTurn } from './turn.ts';

const inMidCast = (world: World) => namesOf(world.all(MAGES).filter(({ casting }) => casting));

const readyRound = (seconds: number, world: World) =>
  (world.round ?? 0) + roundsToWait({ endsAt: world.now + seconds }, world);

export const beginCast = defineAction({
  id: 'begin-cast',
  title: 'Begin a long cast',
  summary: 'Starts a ritual or a slow spell in a fight. It takes the action of each round, until it is cast.',
  group: 'casting',
  offered: (world) => world.round !== undefined,
  fields: { caster: castFields.caster, spell: castFields.spell, from: castFields.from, takes: castFields.takes },
  plan(input, desk) {
    const { caster, spell } = input;
    const drawing = { ...input, bareHanded: false };
    const seconds = castingSeconds(input, desk);
    if (desk.round === undefined) desk.forbid(LONG_CAST, 'No fight is running.', 'Cast it, and the time will pass.');
    if (seconds === 0) desk.forbid(LONG_CAST, `${spell.name} takes no longer than an action.`, 'Just cast it.');
    checkCanCast(drawing, desk);
    checkCanPay(caster, priceOf(drawing, desk), desk);
    checkTurn(caster, 'spell', desk);
    if (seconds !== undefined)
      desk.show('readyInRound', { label: 'Ready in round', value: readyRound(seconds, desk), rule: LONG_CAST });
    return { input, known: seconds };
  },
  resolve({ input, known }, table) {
    const { caster, spell, from } = input;
    const who = caster.name;
    const seconds = known ?? settleCastingTime(input, table);
    const casting = { spell: spell.name, from, endsAt: table.now + seconds };
    const round = readyRound(seconds, table);
    loseCast(table, caster, 'gives up');
    endOnCasting(table, caster);
    spendTurn(table, who, 'spell');
    table.update(MAGES, who, () => ({ casting }));
    table.say(LONG_CAST, phrase`${person(who)} can cast ${spellName(casting.spell)} in round ${round}.`, { who });
    return { readyInRound: round };
  },
  headline: ({ caster, spell }) => phrase`${person(caster)} begins to cast ${spellName(spell)}`,
});

export const abandonCast = defineAction({
  id: 'abandon-cast',
  title: 'Abandon a cast',
  summary: 'Gives up a spell that has been begun. It costs only the time.',
  group: 'casting',
  offered: (world) => inMidCast(world).length > 0,
  fields: { caster: field.record('Caster', MAGES, { offer: (_: never, world: World) => inMidCast(world) }) },
  plan({ caster }, desk) {
    if (!caster.casting) desk.forbid(LONG_CAST, `${caster.name} has not begun a spell.`);
    return caster;
  },
  resolve(caster, table) {
    loseCast(table, caster, 'gives up');
    return {};
  },
  headline: ({ caster }) => phrase`${person(caster)} abandons a spell`,
});
