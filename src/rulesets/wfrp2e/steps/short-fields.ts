// The steps that a spell's short fields stand for.
import { isGiven, isInstant, LEFT_TO_THE_GM, readAmount, readTerm, tidy } from '../../../effects/index.ts';
import { allSteps, type Step, sameName, type Written } from '../../../engine/index.ts';
import { loreOf } from '../lores.ts';
import type { Spell } from '../records/spells.ts';
import { CONDITION_IDS } from './conditions.ts';
import { DIRECT, UNITS } from './vocabulary.ts';

export const SHORT_FIELDS = [
  ...['damage', 'hits', 'ignores', 'hitLocation', 'bane', 'baneDamage', 'drainsLife', 'healing'],
  ...['resist', 'resistedDamage', 'lowers', 'lowersBy', 'modifiers', 'condition', 'only', 'except'],
];

/** Stand-ins for a caster's numbers, for telling whether a text can be read at all. */
export const ANY_NUMBERS = { level: 1, sb: 1, 'half action': 1 };
export const MISSILE = 'magic-missile';

const UNTIMED_NOTE = { ...LEFT_TO_THE_GM, duration: 'instant' };

const IGNORED = { armour: ['armour'], 'all-armour': ['armour', 'magical-armour'], 'toughness-and-armour': DIRECT };

/** An amount that the rules can roll, or that is left open for the GM to give. */
export function amountIn(written: Written | undefined): Written | undefined {
  return isGiven(written) && (written === '?' || readAmount(written, ANY_NUMBERS)) ? written : undefined;
}

/** A Damage rating is added to 1d10. A text such as `4 x Mag` gives the number of hits as well. */
export function readDamage(written: Written | undefined): { amount: Written; hits?: Written } | undefined {
  if (!isGiven(written)) return undefined;
  const text = String(written).replace(/^damage /i, '');
  const [, before, after = before] =
    /^(?:(\d{1,3}) ?[x×*] ?(?:level|mag|magic)|(?:level|mag|magic) ?[x×*] ?d?(\d{1,3}))$/.exec(tidy(text)) ?? [];
  if (after !== undefined) return { amount: `1d10 + ${after}`, hits: 'Mag' };
  if (amountIn(text) === undefined) return undefined;
  if (readAmount(text, ANY_NUMBERS)?.dice.handful.length !== 0) return { amount: text };
  return { amount: text === '0' ? '1d10' : `1d10 + ${text}`.replace(/\+ ([+-]) ?/, '$1 ') };
}

function harmOf(spell: Spell, written: Written | undefined, limits: Pick<Step, 'only' | 'except'> = {}): Step[] {
  const { magicMissile, template, ignores, hitLocation, drainsLife } = spell;
  const damage = readDamage(written);
  if (!damage) return [];
  const shared = (magicMissile && !template) || undefined;
  const hits =
    amountIn(spell.hits) ?? (readDamage(spell.damage) ?? readDamage(spell.baneDamage))?.hits ?? (shared && 1);
  const tags = [...(loreOf(spell)?.id === 'fire' ? ['fire'] : []), ...(magicMissile ? [MISSILE] : [])];
  return [
    {
      step: 'harm',
      amount: damage.amount,
      hits,
      shared,
      ignores: ignores && IGNORED[ignores],
      location: hitLocation,
      drains: drainsLife,
      tags: tags.length > 0 ? tags : undefined,
      ...limits,
    },
  ];
}

/** A spell that is named after a condition, and only lasts, gives that condition. */
function bareEffect(name: string): Step {
  const named = CONDITION_IDS.find((id) => sameName(id, name));
  return named ? { step: 'effect', conditions: [named] } : { step: 'effect' };
}

function effectOf({ name, duration, modifiers, condition, steps = [] }: Spell): Step[] {
  const term = readTerm(duration, ANY_NUMBERS, UNITS);
  if (isGiven(duration) && term && isInstant(term)) return [];
  if (modifiers || condition) return [{ step: 'effect', modifiers, conditions: condition && [condition] }];
  const takesDuration = (step: Step) =>
    (step.step === 'effect' || step.step === 'summon' || step.step === 'area' || step.step === 'note') &&
    step.duration === undefined;
  return isGiven(duration) && !term?.permanent && !allSteps(steps).some(takesDuration) ? [bareEffect(name)] : [];
}

function shortSteps(spell: Spell): Step[] {
  const { bane, lowers: [meter, ...alsoFrom] = [] } = spell;
  const [healing, lowersBy] = [amountIn(spell.healing), amountIn(spell.lowersBy)];
  const toBane = bane?.length ? harmOf(spell, spell.baneDamage, { only: bane }) : [];
  return [
    ...toBane,
    ...harmOf(spell, spell.damage, toBane.length > 0 ? { except: bane } : {}),
    ...(healing === undefined ? [] : [{ step: 'heal', amount: healing } as const]),
    ...(meter && lowersBy !== undefined ? [{ step: 'harm', meter, alsoFrom, amount: lowersBy } as const] : []),
    ...effectOf(spell),
  ];
}

function build(spell: Spell): readonly Step[] {
  const { resist, only, except, steps: own = [] } = spell;
  const short = shortSteps(spell);
  const limited = (step: Step): Step =>
    only || except
      ? {
          ...step,
          only: step.only ?? only,
          except: step.except && except ? [...step.except, ...except] : (step.except ?? except),
        }
      : step;
  const rest = short.length + own.length > 0 ? own : [isGiven(spell.duration) ? UNTIMED_NOTE : LEFT_TO_THE_GM];
  if (!resist) return [...short.map(limited), ...rest];
  const pass = harmOf(spell, spell.resistedDamage);
  return [limited({ step: 'test', test: resist, fail: [...short, ...rest], ...(pass.length > 0 && { pass }) })];
}

const built = new WeakMap<Spell, readonly Step[]>();

export function stepsOf(spell: Spell): readonly Step[] {
  const steps = built.get(spell) ?? build(spell);
  built.set(spell, steps);
  return steps;
}
