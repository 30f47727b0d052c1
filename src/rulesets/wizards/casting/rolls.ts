// The two tests of this game: a spell attack and a saving throw.
import { type Trial, type Tried, testReaching } from '../../../effects/index.ts';
import {
  effectModifiers,
  labelOf,
  type Modifier,
  person,
  phrase,
  spellName,
  sumOf,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { D20_WITH, type Edge, netEdge } from '../d20.ts';
import { knowledgeOf, levelBonus } from '../mage.ts';
import { ATTACK_BONUS, SAVE_DC_BASE } from '../options.ts';
import { type Figure, MAGES, type Mage, SPELLS } from '../records.ts';
import { ATTACK, SAVES, type Save } from '../vocabulary.ts';
import { SAVE_ROLL, saveBonus } from './saves.ts';

export interface Attack {
  /** The bonus before effects. */
  readonly base: Modifier;
  readonly edges: readonly Edge[];
}

export interface SaveCalledFor {
  readonly dc: readonly Modifier[];
  readonly edges: readonly Edge[];
}

/** What was settled for one cast, such as the GM's own numbers and the price of bare hands. */
interface Terms {
  readonly attack?: Attack | undefined;
  readonly save?: SaveCalledFor | undefined;
}

export function attackBase(mage: Mage, category: string, world: World): Modifier {
  const rule = 'wizards.cantrip-attack';
  const bases = {
    specialisation: levelBonus(mage, category, rule),
    'arcane-knowledge': { label: 'Arcane Knowledge', value: knowledgeOf(mage), rule },
    intelligence: { label: 'Intelligence', value: mage.int, rule },
  };
  return bases[world.option(ATTACK_BONUS)];
}

export function saveDc(mage: Mage, category: string, world: World): Modifier[] {
  const rule = 'wizards.cantrip-table';
  return [{ label: 'Base', value: world.option(SAVE_DC_BASE), rule }, levelBonus(mage, category, rule)];
}

/** A roll shows the number to meet only if that number is no secret from the players. */
const openTo = (owner: Figure | undefined, number: number) =>
  !owner || (owner.side === 'party' && !owner.hidden) ? number : undefined;

const categoryOf = ({ spell }: Trial<Figure>, world: World) =>
  spell === undefined ? undefined : world.find(SPELLS, spell)?.category;

function rollAttack(trial: Trial<Figure>, table: Table, attack: Attack | undefined): Tried {
  const { tester, against: target = tester, rule, audience, spell } = trial;
  const who = target.name;
  const mage = attack ? undefined : table.find(MAGES, tester.name);
  const base = attack?.base ?? (mage && attackBase(mage, categoryOf(trial, table) ?? '', table));
  const modifiers = [...(base ? [base] : []), ...effectModifiers(tester, 'spellAttack'), ...trial.modifiers];
  const reasons = [
    { label: 'Ranged defence', value: target.rangedDefence, rule },
    ...effectModifiers(target, 'rangedDefence'),
  ];
  const defence = sumOf(reasons);
  const request = { id: ATTACK, label: 'Spell attack', rule, who: tester.name, about: [who], modifiers, audience };
  const roll = table.roll(D20_WITH[netEdge(...(attack?.edges ?? []))], { ...request, needs: openTo(target, defence) });
  const tried = testReaching(roll, defence);
  table.report(() => {
    const told = phrase`${spell ? spellName(spell) : 'The attack'} ${tried.passed ? 'hits' : 'misses'} ${person(who)}`;
    table.say(rule, phrase`${told} (ranged defence ${defence}).`, { who, told: phrase`${told}.`, reasons, audience });
  });
  return { ...tried, reported: true };
}

function rollSave(kind: Save, trial: Trial<Figure>, table: Table, edges: readonly Edge[] = []): Tried {
  const { tester, against, numbers, audience } = trial;
  const [who, rule] = [tester.name, 'wizards.save'];
  const dc = numbers.needs ?? table.option(SAVE_DC_BASE) + (numbers.level ?? 0);
  const modifiers = [...saveBonus(tester, kind, categoryOf(trial, table), table), ...trial.modifiers];
  const request = { ...SAVE_ROLL, rule, who, modifiers, audience, needs: openTo(against, dc) };
  const tried = testReaching(table.roll(D20_WITH[netEdge(...edges)], request), dc);
  table.report(() => {
    const text = phrase`${person(who)} ${tried.passed ? 'makes' : 'fails'} the ${labelOf(kind)} save.`;
    table.say(rule, text, { who, told: text, audience });
  });
  return { ...tried, reported: true };
}

export function rollTest(trial: Trial<Figure>, table: Table, { attack, save }: Terms = {}): Tried {
  const kind = SAVES.find((each) => each === trial.test);
  return kind ? rollSave(kind, trial, table, save?.edges) : rollAttack(trial, table, attack);
}
