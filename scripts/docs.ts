// Writes the pages and JSON Schemas that are made from the code. With --check, it fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { sceneFields } from '../src/campaign/scenes/setup.ts';
import { flagFor } from '../src/cli/flags.ts';
import { jsonSchemaOf } from '../src/engine/parse.ts';
import type { RuleSet } from '../src/engine/rule-set.ts';
import { sectionFields } from '../src/engine/sections.ts';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';

const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
const code = (text: unknown) => `\`${String(text)}\``;

function section(title: string, headings: string[], rows: string[][]): string[] {
  const lines = [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  return rows.length > 0 ? ['', `## ${title}`, '', ...lines] : [];
}

function referenceOf({ id, name, rules, options, tables, questions, actions }: RuleSet): string {
  const ours = (standIn?: boolean) => (standIn ? " The default is ours, not the text's." : '');
  return [
    `# ${name}: reference`,
    '',
    `Made by \`npm run docs\` from the rules that reports link to. [How to play it](../${id}.md) is a page of its own.`,
    ...section(
      'Rules and rulings',
      ['Rule', 'Summary', 'Our ruling'],
      Object.entries(rules)
        .filter(([rule]) => rule.startsWith(`${id}.`))
        .map(([rule, { title, summary, ruling = '' }]) => [`${title}<br>${code(rule)}`, summary, ruling]),
    ),
    ...section(
      'Options',
      ['Option', 'Default', 'What it does'],
      options.map((option) => [code(option.id), code(option.default), option.summary + ours(option.standIn)]),
    ),
    ...section(
      'Replaceable tables',
      ['Table', 'What it is'],
      tables.map((table) => [code(table.id), table.summary + ours(table.standIn)]),
    ),
    ...section(
      'Questions',
      ['Question', 'What is asked'],
      Object.entries(questions).map(([question, about]) => [code(question), about]),
    ),
    ...section(
      'Actions',
      ['Action', 'What it does', 'Fields'],
      actions.map((action) => [
        code(action.id),
        action.summary,
        Object.keys(action.fields).map(flagFor).map(code).join(' '),
      ]),
    ),
    '',
  ].join('\n');
}

/** What a person may write, for an editor to complete and check. */
function schemasOf(ruleSet: RuleSet) {
  const { id, casters, spells, kinds, options, sceneSections = [] } = ruleSet;
  const scene = z.strictObject({
    ...sectionFields(ruleSet),
    ...sceneFields,
    ruleset: z.literal(id),
    options: z
      .strictObject(
        Object.fromEntries(options.map((option) => [option.id, z.unknown().describe(option.summary).optional()])),
      )
      .optional(),
    ...Object.fromEntries(
      kinds.flatMap(({ section, schema }) => (section ? [[section, z.array(schema).optional()]] : [])),
    ),
    ...Object.fromEntries(sceneSections.map((each) => [each.id, each.schema.optional()])),
  });
  return Object.entries({ caster: casters.schema, spell: spells.schema, scene }).map(
    ([name, schema]) => [`schemas/${id}.${name}.json`, `${JSON.stringify(jsonSchemaOf(schema))}\n`] as const,
  );
}

const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
const pages = ruleSets.flatMap((ruleSet) => [
  [`docs/reference/${ruleSet.id}.md`, referenceOf(ruleSet)] as const,
  ...schemasOf(ruleSet),
]);

for (const [path, text] of pages) {
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run "npm run docs".`);
    process.exitCode = 1;
  }
}
