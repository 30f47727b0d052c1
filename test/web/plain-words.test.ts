// Sweeps every action, schema and rule of each game for names that belong in the code and not on a screen.
import { describe, expect, it } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { faultInWords } from '../../src/engine/faults.ts';
import { describeForm } from '../../src/engine/fields/form.ts';
import { faultsIn, isPlainObject, jsonSchemaOf } from '../../src/engine/parse.ts';
import { loadRuleSet, ruleSetIds, ruleSetName } from '../../src/rulesets/index.ts';
import { ruleReference } from '../../src/viewers/reference.ts';

const INTERNAL = [
  /\b[a-z]{2,}[A-Z][a-z]\w*/, // magicPoints
  /\b[a-z]{2,}\.[a-z]{2,}\b|\w\[\d+\]/, // profile.wp, targets[0]
  /(?<![\w-])--[a-z]|`/, // a flag, or code
  /\b[a-z]+-[A-Z]{3,}\b|\bwfrp\de\b/,
  /\b(null|undefined|NaN|array|boolean|schema|JSON|YAML|Invalid|(to|or) (true|false))\b/,
  /(?<!\.)\.\.(?![.\d])/,
];
const SHOWN = [
  'label',
  'title',
  'summary',
  'help',
  'description',
  'detail',
  'group',
  'unit',
  'error',
  'ruling',
  'note',
  'does',
];
const JUNK = [undefined, -1e9, 1e9, 0.5, '', '?', [], [1]];

const internalIn = (texts: string[]) => [...new Set(texts)].filter((text) => INTERNAL.some((each) => each.test(text)));

/** The texts that a screen shows of a form, a schema or a sheet. */
function textsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'string' ? (SHOWN.includes(key) ? [inner] : []) : textsIn(inner),
  );
}

/** The value with one part of it replaced by junk, for each part. */
function spoiled(value: unknown): unknown[] {
  if (Array.isArray(value)) return [...JUNK, ...spoiled(value[0]).map((first) => [first, ...value.slice(1)])];
  if (!isPlainObject(value)) return JUNK;
  return Object.keys(value).flatMap((key) => spoiled(value[key]).map((inner) => ({ ...value, [key]: inner })));
}

/** An action's form at each stage of being filled in with the first choices, and with junk in each typed field. */
function formsOf({ fields }, world) {
  const input = {};
  return Object.keys(fields).flatMap((name) => {
    const field = describeForm(fields, input, world).fields.find((each) => each.name === name);
    const isTyped = field && ['number', 'duration', 'point', 'data'].includes(field.kind);
    const tries = isTyped ? [field.kind === 'data' ? {} : field.kind === 'number' ? -1e9 : '?'] : [];
    const errors = tries.flatMap((junk) => describeForm(fields, { ...input, [name]: junk }, world).fields);
    if (field?.kind === 'choice') input[name] = field.default ?? field.choices[0]?.value;
    return [field, ...errors.map(({ error }) => ({ error }))];
  });
}

it('the sweep knows an internal name from plain words', () => {
  const internal = [
    'Set magicPoints.',
    'targets[0]: No.',
    'Use --port.',
    'A null clears it.',
    'See profile.wp',
    'Done..',
  ];
  expect(internalIn([...internal, 'A half-action, such as 1..6 or 2d10.'])).toEqual(internal);
});

it.each([
  [['targets', 0], 'Targets, item 1: No.'],
  [['data', 'profile', 'wp'], 'Profile, WP: No.'],
  [['set', 'caster.magicPoints'], 'Caster, Magic points: No.'],
  [['rows', 2, 'upTo'], 'Rows, row 3, Up to: No.'],
  [['spells.csv'], 'Spells.csv: No.'],
  [['data'], 'No.'],
])('a fault at %j is worded as %s', (place, words) => {
  expect(faultInWords({ place, reason: 'No.' })).toBe(words);
});

describe.each(ruleSetIds())('%s', async (id) => {
  const ruleSet = await loadRuleSet(id);
  const world = new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 1))).world();
  const { kinds } = ruleSet;

  it('words its actions and their forms plainly', () => {
    const shown = ruleSet.actions.map((action) => [action.title, action.summary, ...textsIn(formsOf(action, world))]);
    expect(internalIn(shown.flat())).toEqual([]);
  });

  it('has one name, loaded or not', () => {
    expect(ruleSetName(id)).toBe(ruleSet.name);
  });

  it('keeps the remarks of its builders off spells and sheets', () => {
    const views = [
      world.all(ruleSet.casters).map((caster) => ruleSet.viewCaster(caster, world)),
      world.all(ruleSet.spells).map((spell) => ruleSet.viewSpell(spell, world)),
      [ruleSet.options.map(({ summary }) => summary), kinds.map(({ schema }) => jsonSchemaOf(schema))],
    ];
    expect(
      JSON.stringify(views).match(/[^"]*\b(ours?|the text(.s| (gives|has|calls))|no source|not confirmed)\b[^"]*/gi),
    ).toBeNull();
  });

  it('words its rules, house rules, schemas and sheets plainly', () => {
    const shown = [
      ruleReference({ ruleSet }),
      [...ruleSet.options, ...ruleSet.tables].map(({ title, summary }) => ({ title, summary })),
      ruleSet.options.map(({ field }) => field.describe({ world, input: {} })),
      [...kinds, ...ruleSet.tables].map(({ schema }) => jsonSchemaOf(schema)),
      world.all(ruleSet.casters).map((caster) => ruleSet.viewCaster(caster, world)),
      world.all(ruleSet.spells).map((spell) => ruleSet.viewSpell(spell, world)),
    ];
    expect(internalIn(textsIn(shown))).toEqual([]);
  });

  it('words each fault in a record or a table plainly', () => {
    const samples = [
      ...kinds.map((kind) => ({ schema: kind.schema, value: world.all(kind)[0] ?? {} })),
      ...ruleSet.tables.map(({ schema, rows }) => ({ schema, value: rows })),
    ];
    const faults = samples.flatMap(({ schema, value }) => spoiled(value).flatMap((each) => faultsIn(schema, each)));
    expect(faults.length).toBeGreaterThan(100);
    // A form's controls cannot give a value of the wrong kind. Only a file can.
    const ofShape = ({ reason }) => /^Expected /.test(reason);
    expect(internalIn(faults.filter((fault) => !ofShape(fault)).map(faultInWords))).toEqual([]);
  });
});
