import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { build, type Plugin } from 'vite';

const SOURCE = resolve(import.meta.dirname, '../src/web/site');
const ICON_SIZES = [192, 512];

const MANIFEST = {
  name: 'Spellwright',
  description: 'Runs the magic of a tabletop role-playing game.',
  start_url: './',
  display: 'standalone',
  theme_color: '#1d1930',
  background_color: '#1d1930',
  icons: ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};

/** A file server sends no policy, so the page carries its own. A relay may be at any address. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "connect-src 'self' ws: wss:",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** Makes the app installable, and gives it a service worker that knows every file. */
export function sitePlugin(): Plugin {
  return {
    name: 'site',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.json' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
    ],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'manifest.json', source: JSON.stringify(MANIFEST) });
      for (const { src } of MANIFEST.icons) {
        this.emitFile({ type: 'asset', fileName: src, source: readFileSync(join(SOURCE, 'icons', src)) });
      }
    },
    writeBundle: ({ dir = '' }) => buildServiceWorker(dir),
  };
}

async function buildServiceWorker(folder: string): Promise<void> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => ({
      url: file.replaceAll(sep, '/'),
      // A built file is named after its content, and so may come from the browser's own cache.
      revision: file.startsWith('assets')
        ? null
        : createHash('sha256')
            .update(readFileSync(join(folder, file)))
            .digest('hex'),
    }));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { SITE_FILES: JSON.stringify(files) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(SOURCE, 'service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
}
