import { InputError } from '../../dice/index.ts';
import { isPlainObject, parseWith } from '../../engine/parse.ts';
import { counted, listed } from '../../engine/words.ts';
import type { Reading } from '../import/reading.ts';
import { addSpellFromText, inLibrary, withLines } from '../spreadsheets/cells.ts';
import { FoundryDocument, type FoundrySystem } from './document.ts';
import { ROLEMASTER } from './rolemaster.ts';
import { WFRP_1E } from './wfrp1e.ts';
import { JUST_ANOTHER_MAGE, MOO_MAN } from './wfrp2e.ts';

const SYSTEMS = [MOO_MAN, JUST_ANOTHER_MAGE, WFRP_1E, ROLEMASTER];

/** Whether parsed JSON is a Foundry document, or a list of them. */
export function isFoundry(json: unknown): boolean {
  const [first] = [json].flat();
  return isPlainObject(first) && 'type' in first && isPlainObject(first.system ?? first.data);
}

export function readFoundry(json: unknown, reading: Reading): void {
  const documents = [json].flat().map((source, index) => new FoundryDocument(source, `document ${index + 1}`));
  readDocuments(documents, reading);
}

/** A pack is a log, with a document a line: a later line replaces or deletes an earlier one of the same `_id`. */
export function readFoundryPack(text: string, reading: Reading): void {
  const byId = new Map<unknown, FoundryDocument>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const where = `line ${index + 1}`;
    const source = documentOn(line, where);
    if (source.$$deleted) byId.delete(source._id);
    else if (!source.$$indexCreated) byId.set(source._id ?? where, new FoundryDocument(source, where));
  }
  readDocuments([...byId.values()], reading);
}

function documentOn(line: string, where: string): Record<string, unknown> {
  try {
    const source: unknown = JSON.parse(line);
    if (isPlainObject(source)) return source;
  } catch {
    // The message below says it better.
  }
  throw new InputError(`${where}: This is not a JSON document, which every line of a Foundry pack must be.`);
}

function readDocuments(documents: readonly FoundryDocument[], reading: Reading): void {
  for (const document of documents) {
    const system = SYSTEMS.find((each) =>
      document.type === 'spell' ? each.isSpell(document) : each.isActor(document),
    );
    const { id } = reading.world.ruleSet;
    if (!system)
      reading.skip(
        document.where,
        document.type === 'spell'
          ? 'It is a spell of a game system that we cannot read.'
          : `It is no spell or actor that we can read, but a "${document.type}".`,
        document.name,
      );
    else if (!system.ruleSets.includes(id))
      throw new InputError(`This file is for ${system.title}, and the campaign uses ${id}.`);
    else if (document.type === 'spell') readSpell(document, system, reading);
    else readActor(document, system, reading);
  }
}

function readSpell(spell: FoundryDocument, system: FoundrySystem, reading: Reading): void {
  const texts = system.spell(spell, reading);
  const notes = texts.notes ? withLines(inLibrary(spell.name, reading)?.notes, [texts.notes]) : '';
  addSpellFromText({ ...texts, name: spell.name, notes }, spell.where, reading);
}

function readActor(actor: FoundryDocument, system: FoundrySystem, reading: Reading): void {
  const { casters, spells } = reading.world.ruleSet;
  const known = actor.items('spell').filter(({ name }) => name !== '');
  try {
    const written = {
      ...system.caster(actor, reading),
      name: actor.name,
      spells: [...new Set(known.map(({ name }) => name))],
    };
    // Through JSON, so that what the file lacks is left out.
    reading.add(casters, parseWith(casters.schema, JSON.parse(JSON.stringify(written))), actor.where);
  } catch (fault) {
    if (!(fault instanceof InputError) || fault.place[0] === 'answer') throw fault;
    reading.skip(actor.where, fault.message, actor.name);
  }
  for (const spell of known)
    if (system.isSpell(spell) && !reading.has(spells, spell.name)) readSpell(spell, system, reading);

  const others = actor.items().filter(({ type }) => type !== 'spell' && !system.itemsRead.includes(type));
  const names = listed(others.map(({ name, type }) => `${name} (${type})`));
  if (others.length > 0)
    reading.skip(actor.name, `${counted(others.length, 'item is', 'items are')} not read: ${names}.`);
}
