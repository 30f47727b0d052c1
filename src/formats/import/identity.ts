// Decides which spell a row is: one that the campaign has, one met earlier in the import, or a new one.
import { valueAt } from '../../engine/nested.ts';
import type { BaseSpell } from '../../engine/records.ts';
import { labelOf } from '../../engine/words.ts';
import type { ImportBatch, Incoming, ListedSpell } from './batch.ts';
import { looseName, nearMissesAmong } from './spell-names.ts';

const [SAME, DIFFERENT] = ['the same spell', 'two spells'];
const CHOICES = { choices: [SAME, DIFFERENT], assumed: DIFFERENT };

type Identity = { readonly name: string; readonly old: BaseSpell | undefined } | { readonly repeats: Incoming };

/** Whether two spells are in different arts or lores. A spell that names none differs from no other. */
function inOtherGroups(a: object, b: object, { world }: ImportBatch): boolean {
  const { field, idOf } = world.ruleSet.importing?.groups ?? {};
  const [first, second] = [a, b].map((spell) => {
    const written = field && valueAt(spell, field);
    return typeof written === 'string' && written !== '' ? idOf?.(written) : undefined;
  });
  return first !== undefined && second !== undefined && first !== second;
}

function differences(a: ListedSpell, b: ListedSpell | undefined, { world }: ImportBatch) {
  const idOf = world.ruleSet.importing?.groups?.idOf ?? looseName;
  return {
    inList: Boolean(a.list && b?.list && idOf(a.list) !== idOf(b.list)),
    inLevel: Boolean(a.level && b?.level && a.level !== b.level),
  };
}

/** `Mend I (Physician)` and `Mend I (Physician, level 3)`, for when the plain name is another spell's. */
function qualifiedNames({ name, list, level }: ListedSpell) {
  const label = list && (list === list.toLowerCase() ? labelOf(list) : list);
  return {
    byList: label && `${name} (${label})`,
    byLevel: level && `${name} (${label ? `${label}, ` : ''}level ${level})`,
  };
}

function isAnother(listed: ListedSpell, fields: object, old: BaseSpell, batch: ImportBatch): boolean {
  if (!inOtherGroups(fields, old, batch)) return false;
  const { field = '' } = batch.world.ruleSet.importing?.groups ?? {};
  const text = `The campaign's ${old.name} has the ${field} "${valueAt(old, field)}", and the file's has "${listed.list}". Are they the same spell?`;
  return batch.questions.ask({ id: `${listed.name} in ${listed.list}`, text, ...CHOICES }) !== SAME;
}

/** `fields` holds the spell's art or lore, if it has one. */
export function identify(listed: ListedSpell, fields: object, batch: ImportBatch): Identity {
  const taken = (name: string) => batch.find(batch.world.ruleSet.spells, name);
  const identityOf = (name: string): Identity => {
    const [repeats, old] = [taken(name), batch.inLibrary(name)];
    return repeats ? { repeats } : { name: old?.name ?? name, old };
  };
  const { byList, byLevel } = qualifiedNames(listed);
  const fromLastTime = [byLevel, byList].find((name) => name && batch.inLibrary(name) && !taken(name));
  if (fromLastTime) return identityOf(fromLastTime);

  const [first, old] = [taken(listed.name), batch.inLibrary(listed.name)];
  const needsList = first
    ? differences(listed, first.listed, batch).inList || inOtherGroups(fields, first.record, batch)
    : old && isAnother(listed, fields, old, batch);
  const name = (needsList && byList) || listed.name;
  return identityOf((differences(listed, taken(name)?.listed, batch).inLevel && byLevel) || name);
}

/** Asks about each new spell whose name is one slip from that of a spell which the import does not mention. */
export function askAboutNearMisses(batch: ImportBatch): void {
  const { spells } = batch.world.ruleSet;
  const fresh = batch.all(spells).filter(({ record }) => !batch.inLibrary(record.name));
  if (fresh.length === 0) return;
  const nearMissesOf = nearMissesAmong(batch.world.all(spells).filter(({ name }) => !batch.find(spells, name)));
  const matched = new Set<BaseSpell>();
  for (const incoming of fresh) {
    const { record } = incoming;
    const old = nearMissesOf(record.name).find((each) => !matched.has(each) && !inOtherGroups(record, each, batch));
    if (!old) continue;
    const text = `Is ${record.name} the same spell as the campaign's ${old.name}?`;
    if (batch.questions.ask({ id: record.name, text, ...CHOICES }, { lasts: true }) !== SAME) continue;
    matched.add(old);
    incoming.record = { ...record, name: old.name };
  }
}

export function warnIfQualified({ record: { name }, listed }: Incoming, batch: ImportBatch): void {
  if (!listed || looseName(name) === looseName(listed.name) || batch.inLibrary(name)) return;
  batch.warn({
    code: 'name-qualified',
    name,
    text: `${name}: Another spell is called ${listed.name}, so both are kept.`,
  });
}
