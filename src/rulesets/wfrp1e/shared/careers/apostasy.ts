import { hasName, listOf, namesOf, person, phrase, spellName, type Table } from '../../../../engine/index.ts';
import { adeptOf, updateAdept } from '../adept.ts';
import { knownSpells, wayOf } from '../learning/limits.ts';
import type { System } from '../system.ts';

const RULE = 'wfrp1e.faith';

export function loseFaith(system: System, table: Table, name: string): void {
  const caster = { ...adeptOf(table, name), faithLost: false };
  const lost = namesOf(knownSpells(caster, table).filter((spell) => wayOf(system, caster, spell, table) === 'prayer'));
  updateAdept(table, name, ({ spells }) => ({
    faithLost: true,
    spells: spells.filter((spell) => !hasName(lost, spell)),
    prayedFor: [],
    deniedSpells: [],
    favour: 100,
    onTrial: undefined,
  }));
  system.loseFaith?.(table, name);
  const spells = lost.length > 0 ? phrase`, and with them ${listOf(lost.map(spellName))}` : '';
  table.say(RULE, phrase`${person(name)} loses all the powers of a priest${spells}.`, { who: name, tone: 'bad' });
  table.say(RULE, 'A curse is likely to follow. Add it as an effect.', { audience: 'gm' });
}
