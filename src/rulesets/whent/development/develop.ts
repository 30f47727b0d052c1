import {
  counted,
  type Desk,
  defineAction,
  field,
  InputError,
  listed,
  type Modifier,
  parseWith,
  person,
  phrase,
  sumOf,
  type Table,
  type World,
  within,
} from '../../../engine/index.ts';
import { suggest } from '../../../engine/names.ts';
import { bestLevel, warnOfJealousGod } from '../fuel.ts';
import {
  DISCIPLINES,
  entry,
  followTyped,
  idOf,
  idSchema,
  isArt,
  isOneOf,
  isVariant,
  nameOf,
  sourceDrawnBy,
} from '../ids.ts';
import { ranksIn } from '../limits/ranks.ts';
import { CASTERS, type Caster } from '../records/caster.ts';
import { MOST_RANKS } from '../records/shapes.ts';
import { placementOf, placements } from '../slots.ts';
import { accessObjection, ceilingObjection, needsTeacher, withRanksGained } from './access.ts';
import { pay, planPayment } from './budget.ts';
import { skillsFor } from './catalogue.ts';
import { gainOf, pricesOf } from './prices.ts';

const RULE = 'whent.base.development';

interface Order {
  readonly caster: Caster;
  readonly skill: string;
}

const written = (caster: Caster, skill: string) => entry(caster.skills, skill) ?? ranksIn(caster, skill);

function withPartPaid(caster: Caster, skill: string, points: number): Caster {
  const paid = Object.entries({ ...caster.partPaid, [skill]: points });
  return { ...caster, partPaid: Object.fromEntries(paid.filter(([, each]) => each > 0)) };
}

function priceReasons({ caster, skill }: Order, count: number, desk: Desk): Modifier[] {
  const { prices, rule } = pricesOf(skill, caster, desk);
  const bought = entry(caster.boughtThisLevel, skill) ?? 0;
  if (bought + count > prices.length) {
    const reason = `At ${prices.join('/')}, ${nameOf(skill)} allows ${counted(prices.length, 'rank')} a level`;
    desk.refuse(RULE, `${reason}, and ${caster.name} has bought ${bought}.`, 'Buy the rest at the next level.');
  }
  return Array.from({ length: count }, (_, step) => ({
    label: `${nameOf(skill)}, rank ${bought + step + 1} of this level`,
    value: prices[Math.min(bought + step, prices.length - 1)] ?? 0,
    rule,
  }));
}

function noteSlot({ caster, skill }: Order, after: Caster, desk: Desk): void {
  const { slot, costs, costReasons } = placementOf(skill, caster, desk);
  desk.show('rankCost', {
    label: 'Cost a rank',
    value: costs.join('/'),
    rule: 'whent.cost.forming',
    reasons: costReasons,
  });
  if (placements(caster, desk).some(({ art }) => art === skill)) return;
  desk.note('whent.cost.forming', `${nameOf(skill)} takes slot ${slot}.`);
  noteCompanions(skill, after, desk);
}

/** Says which arts came with one, because they are similar or because a variant forces them. */
export function noteCompanions(art: string, caster: Caster, desk: Desk): void {
  const all = placements(caster, desk);
  const similar = all.filter(({ similarTo }) => similarTo === art);
  const priced = similar.map((each) => `${nameOf(each.art)} at ${each.costs.join('/')}`);
  if (similar.length > 0) desk.note('whent.similar.pairs', `${nameOf(art)} brings ${listed(priced)}.`);
  const next = placementOf(art, caster, desk).slot + 1;
  if (isVariant(art) && all.some(({ slot, similarTo }) => slot === next && isOneOf(DISCIPLINES, similarTo ?? ''))) {
    desk.note('whent.similar.variant', `Mysticism must take the slot after ${nameOf(art)}.`);
  }
}

function withPurchases({ caster, skill }: Order, count: number, desk: Desk): Caster {
  const { ranks: each, rule } = gainOf(skill, caster, desk);
  if (each !== 1) desk.note(rule, `Each rank bought gives ${each === 0.5 ? 'half a rank' : `${each} ranks`}.`);
  let after = caster;
  for (let step = 0; step < count; step++)
    after = withRanksGained(after, skill, gainOf(skill, after, desk).ranks, desk);
  const bought = (entry(caster.boughtThisLevel, skill) ?? 0) + count;
  return { ...after, boughtThisLevel: { ...caster.boughtThisLevel, [skill]: bought } };
}

function levelsOf(caster: Caster, world: World): Map<string, number> {
  return new Map(caster.forming.map(({ art }) => [art, bestLevel([art], { caster, world }).ecl]));
}

export function reportNewLevels(before: Caster, table: Table): void {
  const earlier = levelsOf(before, table);
  for (const [art, ecl] of levelsOf(table.get(CASTERS, before.name), table)) {
    if (ecl <= (earlier.get(art) ?? 0)) continue;
    table.say('whent.ecl', `${nameOf(art)} is now cast at level ${ecl}.`, { who: before.name, tone: 'good' });
  }
}

function skillCalled(name: string, caster: Caster, isNew: boolean, world: World): string {
  const skill = within(['skill'], () => parseWith(idSchema, name));
  const known = skillsFor(caster, world);
  if (isNew || known.includes(skill)) return skill;
  throw new InputError(`No rule, spell or sheet names "${name}". ${suggest(name, known)} If it is new, say so.`, [
    'skill',
  ]);
}

function planPurchase(order: Order, count: number, teacher: boolean, desk: Desk): Caster {
  const { caster, skill } = order;
  const after = withPurchases(order, count, desk);
  if (written(after, skill) > MOST_RANKS) desk.forbid(RULE, `A sheet holds at most ${MOST_RANKS} ranks in a skill.`);
  const objection = accessObjection(skill, caster, teacher, desk) ?? ceilingObjection(skill, after, desk);
  if (objection) desk.refuse(...objection);
  if (isArt(skill)) noteSlot(order, after, desk);
  const source = sourceDrawnBy(skill);
  if (source) warnOfJealousGod(source, caster, desk);
  return after;
}

/** What some ranks cost, less what was paid towards them earlier, and the caster who has bought them. */
export function planRanks(order: Order, ranks: number, teacher: boolean, desk: Desk) {
  const { caster, skill } = order;
  const after = planPurchase(order, ranks, teacher, desk);
  const reasons = priceReasons(order, ranks, desk);
  const credit = entry(caster.partPaid, skill) ?? 0;
  const used = Math.min(credit, sumOf(reasons));
  if (used > 0) reasons.push({ label: 'Paid earlier', value: -used, rule: RULE });
  return { after: withPartPaid(after, skill, credit - used), reasons };
}

export const develop = defineAction({
  id: 'develop',
  title: 'Buy ranks',
  summary: "Spends this level's development points on an art, a Drawing or any other skill.",
  group: 'advancement',
  fields: {
    caster: field.record('Caster', CASTERS),
    skill: field.text('Skill or art', {
      mentions: followTyped,
      suggestions: ({ caster }: Order, world) => skillsFor(caster, world).map(nameOf),
    }),
    ranks: field.number('Ranks to buy', { default: 1, min: 1, max: 10, offer: [1, 3] }),
    teacher: field.toggle('Has a teacher or a lost tome', {
      default: ({ caster, skill }: Order) => written(caster, idOf(skill)) > 0,
      shown: ({ skill }: Order) => needsTeacher(idOf(skill)),
    }),
    newSkill: field.toggle('A skill that is new to the campaign', { advanced: true }),
    partPay: field.toggle('Pay what is left towards it', {
      help: 'The rest is paid at a later level.',
      advanced: true,
    }),
  },
  plan({ caster, skill: name, ranks, teacher, newSkill, partPay }, desk) {
    const skill = skillCalled(name, caster, newSkill, desk);
    const { after, reasons } = planRanks({ caster, skill }, ranks, teacher, desk);
    const left = caster.developmentPoints ?? Infinity;
    if (!partPay || left === 0 || sumOf(reasons) <= left) {
      const cost = planPayment(caster, RULE, reasons, desk);
      return { caster, skill, after, cost };
    }
    const cost = planPayment(caster, RULE, [{ label: `Towards ${sumOf(reasons)}`, value: left, rule: RULE }], desk);
    return { caster, skill, after: withPartPaid(caster, skill, (entry(caster.partPaid, skill) ?? 0) + left), cost };
  },
  resolve({ caster, skill, after, cost }, table) {
    const { name: who } = caster;
    const [from, ranks] = [written(caster, skill), written(after, skill)];
    table.put(CASTERS, { ...after, activity: undefined });
    pay(table, who, cost);
    const result = ranks > from ? `goes from ${from} to ${counted(ranks, 'rank')}` : 'is part-paid';
    table.say(RULE, `${nameOf(skill)} ${result}, for ${counted(cost, 'development point')}.`, { who });
    reportNewLevels(caster, table);
    return { skill, ranks, cost };
  },
  headline: ({ caster }, { skill }) => phrase`${person(caster)} develops ${nameOf(skill)}`,
});
