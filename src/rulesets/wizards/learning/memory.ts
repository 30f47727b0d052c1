import {
  aboutTwo,
  counted,
  type Desk,
  field,
  fold,
  hasName,
  type Modifier,
  person,
  phrase,
  sameName,
  spellName,
  sumOf,
  type Table,
} from '../../../engine/index.ts';
import { knowledgeOf, type WithCaster, without } from '../mage.ts';
import { MAGES, type Mage, SPELLS, type Spell } from '../records.ts';

const SPELLS_PER_KNOWLEDGE = 4;

export function memoryReasons(mage: Mage): Modifier[] {
  const [arcaneKnowledge, int] = [knowledgeOf(mage), mage.int];
  const rule = 'wizards.memory';
  return [
    { label: `4 × Arcane Knowledge ${arcaneKnowledge}`, value: SPELLS_PER_KNOWLEDGE * arcaneKnowledge, rule },
    { label: 'Intelligence', value: int, rule },
  ];
}

export function memoryLimit(mage: Mage): number {
  return Math.max(0, sumOf(memoryReasons(mage)));
}

export const isFull = (mage: Mage) => mage.spells.length >= memoryLimit(mage);

/** The spells in memory, from the longest unused to the latest. */
function stalestFirst({ spells, lastUsed }: Mage): string[] {
  const places = new Map(lastUsed.map((name, place) => [fold(name), place]));
  const placeOf = (name: string) => places.get(fold(name)) ?? -1;
  return spells.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function markUsed(table: Table, name: string, spell: string): void {
  table.update(MAGES, name, ({ lastUsed }) => ({ lastUsed: [...without(lastUsed, spell), spell] }));
}

export const forgetField = field.optional(
  field.record('Spell to forget', SPELLS, {
    help: 'It makes room in a full memory, and is still understood. Left out, you are asked when the time comes.',
    offer: ({ caster }: WithCaster) => caster.spells,
    shown: ({ caster }: WithCaster) => isFull(caster),
  }),
);

/** Shows how full memory is before a spell goes into it. */
export function planRoom(mage: Mage, forget: Spell | undefined, desk: Desk): void {
  const about = { label: 'Memory holds', unit: 'spells', rule: 'wizards.memory' };
  desk.show('memoryLimit', { ...about, value: memoryLimit(mage), reasons: memoryReasons(mage) });
  if (forget && !hasName(mage.spells, forget.name)) {
    desk.forbid('wizards.displace', `${forget.name} is not in ${mage.name}'s memory.`, 'Choose a spell that is.');
  }
  if (!isFull(mage)) {
    if (forget)
      desk.note('wizards.displace', phrase`There is room, so ${spellName(forget)} need not go.`, { who: mage.name });
    return;
  }
  const text = phrase`${person(mage)}'s memory is full, so a new spell pushes out ${forget ? spellName(forget) : 'an old one'}.`;
  desk.note('wizards.displace', text, { who: mage.name, tone: 'warning' });
}

/** Puts a spell in memory, and makes room for it. */
export function remember(table: Table, name: string, spell: string, forget?: string): void {
  const before = table.get(MAGES, name);
  const needsRoom = isFull(before) && !hasName(before.spells, spell);
  if (needsRoom && forget && hasName(before.spells, forget)) displace(table, name, forget);
  table.update(MAGES, name, ({ spells, understood, keptRolls }) => ({
    spells: [...without(spells, spell), spell],
    understood: without(understood, spell),
    keptRolls: keptRolls.filter((kept) => !sameName(kept.spell, spell)),
  }));
  markUsed(table, name, spell);
  trimMemory(table, name, spell);
}

/** Lets spells go until the rest fit. `newcomer` is the spell that has just come in, if one has. */
export function trimMemory(table: Table, name: string, newcomer?: string): void {
  const mage = table.get(MAGES, name);
  const excess = mage.spells.length - memoryLimit(mage);
  if (excess <= 0) return;
  const stalest = stalestFirst(mage);
  const choices = [...mage.spells, ...mage.understood].map((value) => ({ value, label: value }));
  const chosen = table.ask({
    id: 'forget',
    to: name,
    about: newcomer ? aboutTwo(name, newcomer) : name,
    rule: 'wizards.displace',
    text: phrase`${person(name)} has ${counted(excess, 'spell')} too many to remember${newcomer ? phrase` with ${spellName(newcomer)}` : ''}. What goes?`,
    field: field.list('Forget', field.choice('Spell', choices, { offer: mage.spells, mentions: 'spell' })),
    default: stalest.slice(0, excess),
  });
  const going = new Set([...chosen.filter((spell) => mage.spells.includes(spell)), ...stalest]);
  for (const spell of [...going].slice(0, excess)) displace(table, name, spell);
}

export function displace(table: Table, name: string, spell: string): void {
  table.update(MAGES, name, ({ spells, understood, lastUsed }) => ({
    spells: without(spells, spell),
    understood: [...without(understood, spell), spell],
    lastUsed: without(lastUsed, spell),
  }));
  table.say(
    'wizards.displace',
    phrase`${spellName(spell)} slips from ${person(name)}'s memory, but is still understood.`,
    { who: name },
  );
}
