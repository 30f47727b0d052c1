import * as z from 'zod';
import { sceneFields } from '../../campaign/scenes/setup.ts';
import { InputError, within } from '../../dice/index.ts';
import { Draft } from '../../engine/draft.ts';
import { hasName } from '../../engine/names.ts';
import { isPlainObject, jsonSchemaOf, parseWith } from '../../engine/parse.ts';
import type { RecordKind } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { loadSections, sectionFields } from '../../engine/sections.ts';
import { counted } from '../../engine/words.ts';
import type { Reading } from './reading.ts';

/** Reads our own YAML or JSON: a scene's sections, one caster or spell, or a list of them. Any fault stops it. */
export function readOwnFile(data: unknown, reading: Reading): void {
  const { ruleSet } = reading.world;
  if (isPlainObject(data) && 'spellwright' in data) {
    throw new InputError(
      'This is a whole campaign. Restore it with "spellwright new FILE --from", or on the home screen.',
    );
  }
  if (Array.isArray(data)) {
    const kind = kindLike(data, ruleSet);
    data.forEach((each, index) => {
      reading.add(
        kind,
        within([index], () => parseWith(kind.schema, each)),
        `item ${index + 1}`,
      );
    });
  } else if (isPlainObject(data) && 'name' in data) {
    const { ruleset, ...record } = data;
    checkRuleSet(ruleset, ruleSet);
    const kind = kindLike([record], ruleSet);
    reading.add(kind, parseWith(kind.schema, record), 'the top');
  } else {
    readSections(data, reading);
  }
}

function checkRuleSet(written: unknown, { id, importing }: RuleSet): void {
  if (written === undefined || hasName([id, ...(importing?.alsoReads ?? [])], String(written))) return;
  throw new InputError(`This file is for ${String(written)}, and the campaign uses ${id}.`, ['ruleset']);
}

/** A bare record does not say what it is, so its fields must. */
function kindLike(records: readonly unknown[], { casters, spells }: RuleSet): RecordKind {
  const given = records.flatMap((record) => (isPlainObject(record) ? Object.keys(record) : []));
  const fit = ({ schema }: RecordKind) => {
    const { properties = {} } = jsonSchemaOf(schema);
    return given.filter((name) => Object.hasOwn(properties, name)).length;
  };
  const lead = fit(casters) - fit(spells);
  if (lead === 0) throw new InputError('Its fields do not show what it is. List it under "casters:" or "spells:".');
  return lead > 0 ? casters : spells;
}

function readSections(data: unknown, reading: Reading): void {
  const { ruleSet } = reading.world;
  if (isPlainObject(data)) checkRuleSet(data.ruleset, ruleSet);
  const schema = z.strictObject({ ...sectionFields(ruleSet), ...sceneFields, ruleset: z.string().optional() });
  const { ruleset, title, seed, clock, steps, ...sections } = parseWith(schema, data);
  // A trial run finds each fault while its place in the file is still known.
  loadSections(new Draft(ruleSet, { read: () => undefined, list: () => [] }), sections);
  for (const [section, content] of Object.entries(sections)) {
    const kind = ruleSet.kinds.find((each) => each.section === section);
    if (!kind && content) reading.sections[section] = content;
    if (!kind || !Array.isArray(content)) continue;
    for (const [index, each] of content.entries())
      reading.add(kind, parseWith(kind.schema, each), `${section}[${index}]`);
  }
  if (steps?.length)
    reading.skip('steps', `An import plays no steps, and the scene has ${counted(steps.length, 'step')}.`);
}
