// Writes the pages that are made from the code. With --check, it fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { flagFor } from '../src/cli/flags.ts';
import type { RuleSet } from '../src/engine/rule-set.ts';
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

const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
const pages = ruleSets.map((ruleSet) => [`docs/reference/${ruleSet.id}.md`, referenceOf(ruleSet)] as const);

for (const [path, text] of pages) {
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run "npm run docs".`);
    process.exitCode = 1;
  }
}
