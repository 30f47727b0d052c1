// Makes the app run on a television's browser. Newer browsers load none of the older styles.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import cascadeLayers from '@csstools/postcss-cascade-layers';
import hasPseudo from 'css-has-pseudo';
import postcss, { type Declaration } from 'postcss';
import type { Plugin, Rolldown } from 'vite';

const OLDEST = ['chrome94', 'firefox115', 'safari16.4'];

const MIX = /color-mix\(in srgb,\s*(var\([^()]*\)|[#\w]+) (\d+)%,\s*(var\([^()]*\)|[#\w]+)\)/g;

/** A mix becomes the colour that it has most of. A see-through fill keeps its strength. */
function unmix(declaration: Declaration): void {
  const value = declaration.value.replace(MIX, (_, first: string, share: string, second: string) => {
    if (declaration.prop !== 'fill' || second !== 'transparent') return Number(share) >= 50 ? first : second;
    declaration.cloneAfter({ prop: 'fill-opacity', value: `${share}%` });
    return first;
  });
  declaration.value = value.replace(/(?<=\d)[dsl]vh\b/g, 'vh');
}

function asTransform(declaration: Declaration): void {
  const { prop, value } = declaration;
  if (value === 'none') return;
  declaration.cloneAfter({ prop: 'transform', value: `${prop}(${postcss.list.space(value).join(',')})` });
  declaration.value = 'none';
}

/** All the styles as one sheet, with no layers, `:has()`, colour mixes or new units. */
async function olderStyles(sheets: readonly string[]): Promise<string> {
  const root = postcss.parse(sheets.join(''));
  root.walkAtRules('font-face', (rule) => void rule.remove());
  root.walkDecls(unmix);
  root.walkDecls(/^(translate|rotate|scale)$/, asTransform);
  const flat = await postcss(cascadeLayers()).process(root, { from: undefined });
  return (await postcss(hasPseudo({ preserve: false })).process(flat.css, { from: undefined })).css;
}

function sheetsIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle).flatMap((file) =>
    file.type === 'asset' && file.fileName.endsWith('.css') ? [Buffer.from(file.source).toString()] : [],
  );
}

export function oldBrowsers(): Plugin {
  const read = (path: string) => readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');
  let base = '/';
  return {
    name: 'old-browsers',
    apply: 'build',
    enforce: 'post',
    config: () => ({ build: { target: OLDEST } }),
    configResolved(config) {
      base = config.base;
    },
    async generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      const emit = (name: string, source: string) =>
        base + this.getFileName(this.emitFile({ type: 'asset', name, source }));
      const styles = emit('older.css', await olderStyles(sheetsIn(bundle)));
      const script = emit('older.js', `${read('css-has-pseudo/browser-global')}\ncssHasPseudo(document);`);
      const check = emit('check.js', read('../src/web/old-browsers/check.js').replace(/^\s*\/\/.*\n|^ +/gm, ''));
      const tag = `<script defer src="${check}" data-styles="${styles}" data-script="${script}"></script>`;
      page.source = String(page.source).replace('<script', `${tag}<script`);
    },
  };
}
