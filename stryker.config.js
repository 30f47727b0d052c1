// Mutation testing: `npm run mutate`. A whole run would take some ten hours on two cores, so it mutates a seeded sample of
// the lines. MUTATE_ONE_IN=1 takes them all, MUTATE_SEED draws another sample, and MUTATE_ONLY narrows it to a folder.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const { MUTATE_ONE_IN = 30, MUTATE_SEED = 2, MUTATE_ONLY } = process.env;

/** Spell packs, sample campaigns and the rule reference are content, with no behaviour to test. */
const CONTENT = /\/(pack|sample|rules)(\/|\.ts$)/;

const files = (MUTATE_ONLY ? [MUTATE_ONLY] : ['src/dice', 'src/odds', 'src/rulesets'])
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
  .filter((file) => file.endsWith('.ts') && !CONTENT.test(file));

const isDrawn = (range) =>
  createHash('sha256').update(`${MUTATE_SEED} ${range}`).digest().readUInt32BE() % MUTATE_ONE_IN === 0;
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .map((_, index) => `${file}:${index + 1}-${index + 1}`);

export default {
  testRunner: 'vitest',
  plugins: ['@stryker-mutator/vitest-runner'],
  vitest: { configFile: 'vitest.mutation.config.ts', related: false },
  mutate: Number(MUTATE_ONE_IN) === 1 ? files : files.flatMap(linesOf).filter(isDrawn),
  // Nearly every string is the wording of a report or a label.
  mutator: { excludedMutations: ['StringLiteral'] },
  disableTypeChecks: false,
  tempDirName: '.cache/stryker',
  ignorePatterns: ['dist', 'docs', 'e2e', '.cache'],
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: '.cache/mutation.json' },
  thresholds: { break: 85 },
  concurrency: 2,
  timeoutMS: 20_000,
  dryRunTimeoutMinutes: 20,
};
