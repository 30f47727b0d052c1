// npm run bench [-- --json] [NAME]... runs every benchmark, or those named.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { WORKLOADS } from './odds/index.ts';
import type { Row } from './row.ts';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const BUNDLE = fileURLToPath(new URL('../.cache/bench', import.meta.url));

/** The odds workloads are bundled as the product is, and each runs with its peer in a process of their own. */
function raceApart(name: string): Row[] {
  const entry = JSON.stringify(pathToFileURL(`${BUNDLE}/index.js`).href);
  const script = `console.log(JSON.stringify(await (await import(${entry})).measure(${JSON.stringify(name)})))`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }));
}

const modules = readdirSync(HERE).filter((file) => file.endsWith('.ts') && !['run.ts', 'row.ts'].includes(file));
const benchmarks = new Map<string, () => Row[] | Promise<Row[]>>([
  ...Object.keys(WORKLOADS).map((name) => [name, () => raceApart(name)] as const),
  ...modules.map((file) => [file.slice(0, -3), async () => (await import(`./${file}`)).measure()] as const),
]);

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !benchmarks.has(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${[...benchmarks.keys()].join(', ')}.`);
  process.exit(2);
}

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: `${HERE}odds/index.ts`, outDir: BUNDLE, target: 'node20' },
});
const rows: Row[] = [];
for (const [name, measure] of benchmarks) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for (const row of await measure()) {
    rows.push(row);
    if (!values.json) console.log(describe(row));
  }
}
if (values.json) {
  const results = rows.map(({ workload, peer, ratio }) => ({ workload, peer, ratio }));
  console.log(JSON.stringify({ results, details: rows }, null, 2));
}

function describe({ workload, peer, ratio, target, note = '' }: Row): string {
  const verdict = ratio >= target ? 'holds ' : 'MISSED';
  return `${verdict} ${ratio.toFixed(2).padStart(7)}× (target ${target}×)  ${workload}, against ${peer}. ${note}`;
}
