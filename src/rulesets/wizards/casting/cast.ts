import {
  type Desk,
  defineAction,
  passTime,
  people,
  person,
  phrase,
  privately,
  spellName,
  successEvent,
  type Table,
} from '../../../engine/index.ts';
import { bookAtHandWith } from '../books/pages.ts';
import { endKeptSpell, lackOfFocus, nameOfFocus } from '../focus/focus.ts';
import { markUsed } from '../learning/memory.ts';
import { checkHasMagic, checkIsUp, isCantrip } from '../mage.ts';
import { checkCanPay, type Price, pay } from '../purse.ts';
import { type Figure, MAGES } from '../records.ts';
import { aim, checkRange } from './aim.ts';
import { type CastInput, castFields } from './cast-fields.ts';
import { checkSource, priceOf, RITUAL_SECONDS, type Source, sourcesOf } from './sources.ts';
import { ATTACK_ROLL, type Fate, layEffect, strikeAll, strikeOne } from './strike.ts';
import { planSurge, rideSurge, type SurgeRisk } from './surge.ts';
import { checkTargets } from './targets.ts';
import { checkTurn, spendTurn } from './turn.ts';
import type { Working } from './working.ts';

interface Cast {
  readonly input: CastInput;
  readonly price: Price;
  readonly working: Working;
  readonly risk: SurgeRisk | undefined;
}

/** It has the fate of a lone target. Those of several are tallied. */
interface Outcome extends Fate {
  /** Whether the spell went off, whatever its targets then made of it. */
  readonly success: boolean;
  /** Left out when nothing surged. */
  readonly surge?: 'controlled' | 'wild';
}

const freeFirst = (a: Source, b: Source) => Number(b === 'focus') - Number(a === 'focus');

const deedOf = ({ spell }: CastInput) => (isCantrip(spell) ? 'cantrip' : 'spell');

function planCast(input: CastInput, desk: Desk): Cast {
  const { caster, spell, from, bareHanded, targets } = input;
  checkHasMagic(caster, desk);
  checkSource(input, desk);
  if (input.keepUp && from !== 'focus') {
    desk.forbid('wizards.staff-cast', 'Only a spell from the focus can be kept up.', 'Cast it from the focus.');
  }
  const price = priceOf(input, desk);
  checkCanPay(caster, price, desk);
  checkTurn(caster, deedOf(input), desk);
  checkIsUp(caster, desk);
  checkRange(input, desk);
  checkTargets(input, desk);
  const lack = lackOfFocus(caster) ?? (bareHanded ? phrase`${person(caster)} is casting with bare hands` : undefined);
  const working = aim(input, lack, desk);
  if (targets.length === 0 && needsTargets(working)) {
    desk.note('wizards.cast', phrase`With no target named, nothing is rolled for ${spellName(spell)}.`, {
      who: caster.name,
    });
  }
  const surges = input.surge || input.surgeDc !== undefined;
  return { input, price, working, risk: surges ? planSurge(input, input.surgeDc, !lack, desk) : undefined };
}

const needsTargets = ({ attack, save, damage }: Working) => Boolean(attack ?? save ?? damage);

/** Ten minutes pass for everyone, each at what they were doing. */
function performRitual({ caster, spell }: CastInput, table: Table): void {
  const who = caster.name;
  const book = bookAtHandWith(caster, spell.name)?.name ?? 'a book';
  table.say('wizards.ritual', phrase`${person(who)} works through ${spellName(spell)} from ${book}, for 10 minutes.`, {
    who,
  });
  if (table.round !== undefined) return;
  const { time } = table.ruleSet;
  const doing = table.all(MAGES).map((mage) => {
    const activity = mage.name === who ? time.fightActivity : (mage.activity?.name ?? time.usualActivity(mage));
    return [mage.name, activity] as const;
  });
  passTime(table, RITUAL_SECONDS, new Map(doing));
}

function drawSpell({ input, price }: Cast, table: Table): void {
  const { caster, spell, from } = input;
  const who = caster.name;
  if (from === 'book') performRitual(input, table);
  else if (from === 'focus') {
    table.say(
      'wizards.staff-cast',
      phrase`${person(who)} calls ${spellName(spell)} from the ${nameOfFocus(caster.focus)}, at no cost.`,
      {
        who,
      },
    );
  } else if (isCantrip(spell))
    table.say('wizards.cantrips', phrase`${person(who)} flicks off a cantrip, at no cost.`, { who });
  else markUsed(table, who, spell.name);
  spendTurn(table, who, deedOf(input));
  pay(table, who, price);
}

function release(working: Working, named: readonly Figure[], table: Table): Fate {
  const { caster, spell, attack, save, healing } = working;
  if (working.keptUp) endKeptSpell(table, caster.name);
  const targets = named.length === 0 && healing && !needsTargets(working) ? [caster] : named;
  const [first] = targets;
  if (!first) {
    table.say('wizards.cast', phrase`${spellName(spell)} takes effect.`, { who: caster.name, tone: 'good' });
    // A spell aimed at nobody in particular is tracked on its caster, but a harmful one does not weigh on them.
    const harmless = needsTargets(working) ? { ...spell, modifiers: undefined } : spell;
    layEffect(table, { ...working, spell: harmless }, caster.name);
    return {};
  }
  if (targets.length === 1 && (attack || save)) return strikeOne(table, working, first);
  if (!attack && !save)
    table.say('wizards.cast', phrase`${spellName(spell)} takes effect.`, { who: caster.name, tone: 'good' });
  strikeAll(table, working, targets);
  return {};
}

export const cast = defineAction({
  id: 'cast',
  title: 'Cast a spell',
  summary: 'Casts a spell or cantrip from memory, from the focus, or from a book as a ritual.',
  group: 'casting',
  fields: castFields,
  mainRoll: ATTACK_ROLL,
  events: {
    success: successEvent('Goes off'),
    attack: {
      label: 'The attack',
      kinds: { hit: { label: 'Hits', tone: 'good' }, miss: { label: 'Misses', tone: 'warning' } },
      kindOf: ({ attack }: Outcome) => attack,
    },
    save: {
      label: 'The target',
      kinds: { failed: { label: 'Fails the save', tone: 'good' }, made: { label: 'Saves', tone: 'warning' } },
      kindOf: ({ save }: Outcome) => save,
    },
    surge: {
      label: 'The surge',
      kinds: { controlled: { label: 'Controlled' }, wild: { label: 'Breaks loose', tone: 'bad' } },
      kindOf: ({ surge }: Outcome) => surge,
    },
  },
  choosers: [
    {
      title: 'Where to cast it from',
      field: 'from',
      values: ({ caster, spell }) => sourcesOf(caster, spell).toSorted(freeFirst),
    },
  ],
  plan: planCast,
  resolve(plan, table): Outcome {
    const { input, working, risk } = plan;
    drawSpell(plan, table);
    if (!risk) return { success: true, ...release(working, input.targets, table) };
    const { loose, spoilt } = rideSurge(table, risk);
    const surge = loose ? 'wild' : 'controlled';
    if (!spoilt) return { success: true, surge, ...release(working, input.targets, table) };
    table.say('wizards.surge', phrase`${spellName(input.spell)} is lost in the surge.`, {
      who: input.caster.name,
      tone: 'bad',
    });
    return { success: false, surge };
  },
  headline({ caster, spell, targets }, { success }) {
    if (!success) return phrase`${person(caster)} loses ${spellName(spell)} to a wild surge`;
    const whom = targets.length > 3 ? phrase`${privately(String(targets.length), 'several')} targets` : people(targets);
    return phrase`${person(caster)} casts ${spellName(spell)}${targets.length > 0 ? phrase` on ${whom}` : ''}`;
  },
});
