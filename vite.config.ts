import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { oldBrowsers } from './scripts/old-browsers.ts';
import { sitePlugin } from './scripts/site-plugin.ts';

/** The app is in English, so React Aria's messages in some thirty other languages are left out. */
const englishOnly: Plugin = {
  name: 'english-only',
  enforce: 'pre',
  load: (id) =>
    /\/react-(aria|stately).*\/intl\/.*(?<!en-US)(?<=[a-z]{2}-[A-Z]{2})\.m?js$/.test(id)
      ? 'export default undefined'
      : null,
};

/** One suffix for each file compresses better than the usual names, which also carry a line number. */
function generateScopedName(name: string, file: string): string {
  const suffix = createHash('sha256')
    .update(relative(import.meta.dirname, file))
    .digest('base64url')
    .slice(0, 4);
  return `${name}_${suffix}`;
}

/** Bundling a worker is slow by nature. */
const QUIET = { checks: { bundlerTimings: false } };

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  // The browser edition lies under any path. The server's app is at the root, with its screens below.
  base: mode === 'site' ? './' : '/',
  plugins: [react(), englishOnly, oldBrowsers(), mode === 'site' && sitePlugin()],
  css: { modules: { generateScopedName } },
  build: {
    outDir: mode === 'site' ? '../../dist/site' : '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    rolldownOptions: QUIET,
  },
  worker: { format: 'es', rolldownOptions: QUIET },
}));
