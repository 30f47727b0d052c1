// Which public names a manual shows. Only those are promised.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The pages by their paths. The example that the manual walks through is part of it; the architecture is not. */
export function manualIn(root) {
  const filesIn = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`);
  const paths = ['README.md', ...filesIn('docs'), ...filesIn('examples')].filter(
    (path) => /\.(md|js|yaml)$/.test(path) && path !== 'docs/architecture.md',
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

const codeIn = (markdown = '') => (markdown.match(/```[\s\S]*?```|`[^`]+`/g) ?? []).join('\n');
const flagOf = (field) => `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
const has = (text, word) => new RegExp(`(?<![\\w-])${word}(?![\\w-])`).test(text);

function showsInRuleSet(pages, [id, kind, name, part]) {
  const reference = pages[`docs/reference/${id}.md`] ?? '';
  const row = reference.split('\n').filter((line) => line.startsWith(`| \`${name}\` |`));
  const guides = Object.keys(pages).filter((path) => !path.startsWith('docs/reference/') && path.endsWith('.md'));
  const aboutOthers = (path) => path !== `docs/${id}.md` && path.replace('docs/', 'docs/reference/') in pages;
  const code = guides.map((path) => (aboutOthers(path) ? '' : codeIn(pages[path])));
  const together = code.some((page) => has(page, name) && (!part || has(page, part)));
  if (kind === 'odds' || kind === 'lookup') return together || (kind === 'odds' && part === 'success');
  return together || row.some((line) => !part || has(line, flagOf(part)));
}

function showsCommand(pages, words) {
  const last = words.at(-1);
  const commands = words.filter((word) => !word.startsWith('--') && word !== 'ACTION');
  const wanted = words.at(-2) === 'ACTION' ? [flagOf(last)] : last.startsWith('--') ? [last] : [];
  const named = words.at(-2) === 'ACTION' ? commands.slice(0, -1) : commands;
  return Object.entries(pages).some(
    ([path, text]) => path.endsWith('.md') && [...named, ...wanted].every((word) => has(codeIn(text), word)),
  );
}

function showsRoute(pages, [method, path, field]) {
  const short = path.replace('/api/campaigns/:id', '').replace(/:(\w+)/g, '\\{$1\\}');
  const lines = Object.values(pages).flatMap((text) => text.split('\n').map((line) => codeIn(line)));
  const isHere = (line) => has(line, method) && (!short || new RegExp(`( |:id|…)${short}\``).test(line));
  return lines.some((line) => isHere(line) && (!field || has(line, field)));
}

function showsExport(pages, [from, name]) {
  const shown = (text) => text.includes(from) && (!name || has(text, name));
  return Object.entries(pages).some(([path, text]) => shown(path.endsWith('.md') ? codeIn(text) : text));
}

/** The library's page says that a game's methods are a scene's steps. */
function showsMethod(pages, [name]) {
  const code = Object.values(pages).map((text) => codeIn(text));
  return !name || code.some((page) => page.includes(`.${name}(`) || has(page, `(${name}: ACTION|do: ${name})`));
}

/** `name` is a line of `interface.txt`. */
export function shows(pages, name) {
  const [first, ...rest] = name.split(' ');
  if (first === 'import') return showsExport(pages, rest);
  if (first === 'Game') return showsMethod(pages, rest);
  if (first === 'spellwright') return rest.length === 0 || showsCommand(pages, rest);
  return rest[0]?.startsWith('/') ? showsRoute(pages, [first, ...rest]) : showsInRuleSet(pages, [first, ...rest]);
}
