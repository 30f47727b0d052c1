import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import postcss, { type Node, Rule } from 'postcss';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

type Files = Record<string, string>;

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const classesIn = (selector: string) => found(selector.replace(/"[^"]*"/g, ''), /\.([a-z_][\w-]*)/gi);
const isModule = (path: string) => path.endsWith('.module.css');

function rulesOf(css: string): Rule[] {
  const rules: Rule[] = [];
  postcss.parse(css).walkRules((rule) => {
    if (!/^(from|to|\d+%)$/.test(rule.selector)) rules.push(rule);
  });
  return rules;
}

/** Whether each of its selectors, or those of a rule around it, names a class. */
function isScoped(node: Node | undefined): boolean {
  if (!node) return false;
  return (node instanceof Rule && node.selectors.every((each) => classesIn(each).length > 0)) || isScoped(node.parent);
}

function leaksOf(path: string, css: string): string[] {
  if (!isModule(path)) {
    if (!path.startsWith('styles/')) return ['is not a module'];
    return rulesOf(css).flatMap(({ selector }) => classesIn(selector).map((name) => `.${name} is global`));
  }
  const styles = (rule: Rule) => rule.nodes.some(({ type }) => type === 'decl');
  return rulesOf(css)
    .filter((rule) => rule.selector.includes(':global') || (styles(rule) && !isScoped(rule)))
    .map(({ selector }) => `${selector} is global`);
}

/** The strings that an expression may put into a `className`. A condition puts none. */
function namesIn(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return node.text.split(' ').filter(Boolean);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(namesIn);
  if (ts.isBinaryExpression(node)) return namesIn(node.right);
  return node.getChildren().flatMap(namesIn);
}

function plainClassNames(node: ts.Node): string[] {
  const sets = (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) && node.name.getText() === 'className';
  return sets ? namesIn(node) : node.getChildren().flatMap(plainClassNames);
}

/** Each `styles.x` in a file, as `<its module> .x`. */
function usesIn(path: string, code: string): string[] {
  return [...code.matchAll(/^import (\w+) from '(.*\.module\.css)'/gm)].flatMap(([, name, from]) =>
    found(code, new RegExp(`(?<![\\w/-])${name}\\.(\\w+)`, 'g')).map(
      (used) => `${posix.join(path, '..', from)} .${used}`,
    ),
  );
}

function faultsOf(files: Files): string[] {
  const sheets = Object.entries(files).filter(([path]) => path.endsWith('.css'));
  const sources = Object.entries(files).filter(([path]) => /\.tsx?$/.test(path));
  const used = sources.flatMap(([path, code]) => usesIn(path, code));
  const defined = sheets
    .filter(([path]) => isModule(path))
    .flatMap(([path, css]) =>
      rulesOf(css).flatMap(({ selector }) => classesIn(selector).map((name) => `${path} .${name}`)),
    );
  const parts = sources
    .flatMap(([, code]) => found(code, /\bpart=("[^"]*"|\{.*\})/g))
    .flatMap((value) => found(value, /['"]([\w-]+)['"]/g));
  return [
    ...sheets.flatMap(([path, css]) => leaksOf(path, css).map((leak) => `${path} ${leak}`)),
    ...sources.flatMap(([path, code]) =>
      plainClassNames(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true)).map(
        (name) => `${path} .${name} is from no module`,
      ),
    ),
    ...used.filter((each) => !defined.includes(each)).map((each) => `${each} is not defined`),
    ...defined.filter((each) => !used.includes(each)).map((each) => `${each} is not used`),
    ...sheets.flatMap(([path, css]) =>
      found(css, /\[data-part="([^"]*)"\]/g)
        .filter((part) => !parts.includes(part))
        .map((part) => `${path} styles the part ${part}, which nothing has`),
    ),
  ];
}

describe('the styles of the web app', () => {
  it('are all scoped, defined and used', () => {
    const paths = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).filter((path) =>
      /\.(css|tsx?)$/.test(path),
    );
    expect(paths.filter(isModule).length).toBeGreaterThan(0);
    const files = paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`src/web/${path}`, 'utf8')]);
    expect(faultsOf(Object.fromEntries(files))).toEqual([]);
  });

  const drawing = (jsx: string) => `import styles from './A.module.css';\n<p className={styles.a}>${jsx}</p>`;
  it.each<[Files, string]>([
    [{ 'styles/base.css': '.b { top: 0 }' }, 'styles/base.css .b is global'],
    [{ 'b.css': 'p { top: 0 }' }, 'b.css is not a module'],
    [{ 'A.module.css': '.a, p { top: 0 }' }, 'A.module.css .a, p is global'],
    [{ 'A.module.css': ':global(.a) { top: 0 }' }, 'A.module.css :global(.a) is global'],
    [{ 'A.module.css': '.a .b { top: 0 }' }, 'A.module.css .b is not used'],
    [{ 'A.module.css': '.a [data-part="b"] { top: 0 }' }, 'A.module.css styles the part b, which nothing has'],
    [{ 'A.tsx': drawing('<b className={styles.b} />') }, 'A.module.css .b is not defined'],
    [{ 'A.tsx': drawing('<b className="b" />') }, 'A.tsx .b is from no module'],
    [{ 'A.tsx': drawing("<b className={clsx(x === 'y' && 'b')} />") }, 'A.tsx .b is from no module'],
  ])('would fail with %j', (changed, fault) => {
    expect(faultsOf({ 'A.module.css': '.a { top: 0 }', 'A.tsx': drawing(''), ...changed })).toEqual([fault]);
  });
});
