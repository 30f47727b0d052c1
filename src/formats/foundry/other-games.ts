import type { FoundryDocument } from './document.ts';

const TITLES = new Map([
  ['wfrp4e', 'WFRP 4th edition'],
  ['wfrp3e', 'WFRP 3rd edition'],
  ['dnd5e', 'D&D 5th edition'],
  ['pf1', 'Pathfinder 1st edition'],
  ['pf2e', 'Pathfinder 2nd edition'],
  ['rmu', 'Rolemaster Unified'],
]);

/** Older exports do not name their system. These are fields that none of the systems that we read has. */
function systemByShape(document: FoundryDocument): string | undefined {
  const hasAny = (...paths: string[]) => paths.some((path) => document.has(path));
  const isFourthEditionSpell = hasAny('cn') && !hasAny('time') && hasAny('cn.SL', 'memorized', 'overcast', 'target');
  if (isFourthEditionSpell || (hasAny('characteristics.ag') && hasAny('characteristics.dex'))) return 'wfrp4e';
  if (hasAny('traits.traditions', 'traditions', 'attributes.perception')) return 'pf2e';
  return hasAny('preparation', 'activation', 'abilities.str') && hasAny('school', 'attributes.hp')
    ? 'dnd5e'
    : undefined;
}

/** The game that a document is for, if it is none whose system we read. */
export function otherGameOf(document: FoundryDocument, isRead: (systemId: string) => boolean): string | undefined {
  const named = document.systemId;
  const id = named === undefined || isRead(named) ? systemByShape(document) : named;
  return id && `${TITLES.get(id) ?? 'another game'} (the Foundry system "${id}")`;
}
