import { cached, hasName, idOf, labelOf, namesOf, type World } from '../../engine/index.ts';
import type { Caster } from './records/creatures.ts';
import { CORE_LORES, LORE_IDS, type LoreKind } from './records/schemas.ts';
import { SPELLS, type Spell } from './records/spells.ts';

export interface Lore {
  readonly id: string;
  readonly kind: LoreKind;
  readonly label: string;
}

const LORE_TALENT = /^(?:(?:arcane|dark|divine)-lore|petty-magic)-/;

function bareId(id: string): string {
  return id
    .replace(/^(?:the-)?(?:(?:arcane|dark|divine)-)?lore-(?:of-)?(?:the-)?/, '')
    .replace(/^(petty|lesser)-magic/, '$1')
    .replace(/^shadows$/, 'shadow')
    .replace(/^taal-rhya$/, 'taal-and-rhya');
}

function kindOf(id: string, written: string): LoreKind {
  const core = CORE_LORES.find(([, ids]) => ids.includes(id));
  return core?.[0] ?? CORE_LORES.find(([kind]) => written.startsWith(`${kind}-`))?.[0] ?? 'arcane';
}

/** Reads `fire`, `Lore of Fire` and `Arcane Lore (Fire)` alike. A lore of one's own is arcane unless it says otherwise. */
export const readLore: (text: string) => Lore = cached((text: string) => {
  const id = bareId(idOf(text));
  const kind = kindOf(id, idOf(text));
  const name = labelOf(id.replace(/^petty-/, '')).replace(/(?<= )(?!and\b)./g, (letter) => letter.toUpperCase());
  const talent = kind === 'petty' ? 'Petty Magic' : `${labelOf(kind)} Lore`;
  return { id, kind, label: kind === 'lesser' ? 'Lesser Magic' : `${talent} (${name})` };
});

export function loreOf(spell: Spell): Lore | undefined {
  return spell.lore ? readLore(spell.lore) : undefined;
}

function distinct(lores: readonly Lore[]): Lore[] {
  return [...new Map(lores.map((lore) => [lore.id, lore])).values()];
}

export function isLoreTalent(talent: string): boolean {
  return LORE_TALENT.test(talent);
}

/** A lore may be listed as such, or among the talents as the game's sheets have it. */
export const loresOf: (caster: Caster) => readonly Lore[] = cached((caster: Caster) =>
  distinct([...caster.lores, ...caster.talents.filter(isLoreTalent)].map(readLore)),
);

/** The lores that can be learnt whole: those of the core game, and any that the campaign's spells name. */
export function loresIn(world: World): Lore[] {
  const core = LORE_IDS.map(readLore);
  const all = distinct([...core, ...world.all(SPELLS).flatMap((spell) => loreOf(spell) ?? [])]);
  return all.filter(({ id, kind }) => id !== '' && kind !== 'lesser');
}

function isDivineLore({ id, kind }: Lore): boolean {
  return kind === 'divine' || id === 'petty-divine';
}

export function isPriest(caster: Caster): boolean {
  return caster.divine ?? loresOf(caster).some(isDivineLore);
}

/** A spell of no particular lore, such as Lesser Magic, is divine in the hands of a priest. */
export function isDivineCast(caster: Caster, spell: Spell): boolean {
  const lore = loreOf(spell);
  return lore && lore.kind !== 'lesser' ? isDivineLore(lore) : isPriest(caster);
}

export function knows(caster: Caster, spell: Spell, lores = loresOf(caster)): boolean {
  const lore = spell.ritual ? undefined : loreOf(spell);
  return lores.some(({ id }) => id === lore?.id) || hasName(caster.spells, spell.name);
}

export function knownSpells(caster: Caster, world: World): Spell[] {
  const lores = loresOf(caster);
  return world.all(SPELLS).filter((spell) => knows(caster, spell, lores));
}

/** What a form's spell field offers. */
export function knownSpellNames({ caster }: { caster: Caster }, world: World): string[] {
  return namesOf(knownSpells(caster, world));
}
