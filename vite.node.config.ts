import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';

// Node takes longer to find and load some hundred small modules than to work out the odds, so the command line is
// bundled. The library is bundled with it, so that a rule set of one's own meets the same engine in both.
const entries = ['cli/main', 'library/index', 'library/node', 'library/rules'].map((name) => [name, `src/${name}.ts`]);
const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('worker.ts') && !file.startsWith('web'))
  .map((file) => [`chunks/${basename(file, '.ts')}`, `src/${file}`]);

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: {
    noExternal: [
      '@noble/ciphers',
      '@noble/curves',
      '@noble/hashes',
      'dequal',
      'zod',
      'commander',
      'pure-rand',
      'fastest-levenshtein',
      'uint8array-extras',
    ],
  },
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    license: { fileName: 'bundled-licences.md' },
    rolldownOptions: {
      input: Object.fromEntries([...entries, ...workers]),
      // A chunk lies as deep in dist/ as a module in src/, so a path from import.meta.url holds for both.
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
