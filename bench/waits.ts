import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Campaign } from '../src/campaign/campaign.ts';
import { MemoryStore } from '../src/campaign/memory-store.ts';
import { sampleCampaign } from '../src/campaign/scenes/run.ts';
import { readScene } from '../src/campaign/scenes/setup.ts';
import { emptyDiceCaches } from '../src/dice/cache.ts';
import type { Intent } from '../src/engine/prepare.ts';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';
import { createCampaignFile } from '../src/storage/index.ts';
import { KnownCampaign } from '../src/viewers/known-campaign.ts';
import { preview } from '../src/viewers/preview.ts';
import { BALL, BALL_SCENE } from './ball.ts';
import { median, type Row } from './row.ts';

const BIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const STARTS = 9;
const MOST_BARE_STARTS = 5;
const MOST_MS = 50;

function msOf(work: () => unknown): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

/** The casts of a sample campaign's story that the rules would allow again now. */
function castsIn(campaign: Campaign): Intent[] {
  const casts = campaign
    .log()
    .flatMap(({ intent }) =>
      intent?.action === 'cast' ? [{ action: 'cast', input: intent.input, override: '' }] : [],
    );
  return casts.filter((intent) => campaign.plan(intent).status === 'done');
}

function startUp(campaign: Campaign, folder: string) {
  const file = join(folder, `${campaign.ruleSet.id}.spellwright`);
  createCampaignFile(file, campaign.store.dump());
  const { caster, spell } = castsIn(campaign)[0]?.input ?? {};
  const odds = [BIN, 'odds', 'cast', `${caster}`, `${spell}`, '--override', '--campaign', file];
  const run = (words: string[]) => msOf(() => execFileSync(process.execPath, words));
  const pairs = Array.from({ length: STARTS }, () => ({ bare: run(['-e', '0']), ours: run(odds) }));
  return { id: campaign.ruleSet.id, times: median(pairs.map(({ bare, ours }) => ours / bare)) };
}

/** What the server does for the cast screen when an option changes: the form, the plan, the odds and the choosers. */
async function slowestPreview(campaign: Campaign) {
  const known = new KnownCampaign(campaign, { role: 'gm' });
  const coldMs = (intent: Intent) => {
    emptyDiceCaches();
    return msOf(() => JSON.stringify(preview(known, { ...intent, compare: true })));
  };
  const each = castsIn(campaign).map((intent) => median(Array.from({ length: STARTS }, () => coldMs(intent))));
  return { id: campaign.ruleSet.id, ms: Math.max(...each) };
}

/** The slowest consequences that a usual cast has. */
async function ballMs(): Promise<number> {
  const { ruleSet, start } = await readScene(BALL_SCENE);
  const known = new KnownCampaign(new Campaign(ruleSet, new MemoryStore(start)), { role: 'gm' });
  const coldMs = () => {
    emptyDiceCaches();
    return msOf(() => JSON.stringify(preview(known, { ...BALL, consequences: true })));
  };
  // The first runs are left out, as the compiler is still at work on the interpreter.
  return median(Array.from({ length: 2 * STARTS }, coldMs).slice(STARTS));
}

export async function measure(): Promise<Row[]> {
  const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
  const samples = ruleSets.map((ruleSet) => new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 1))));
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-bench-'));
  try {
    const starts = samples.map((campaign) => startUp(campaign, folder));
    const previews = [];
    for (const campaign of samples) previews.push(await slowestPreview(campaign));
    const ball = await ballMs();
    return [
      {
        workload: '`spellwright odds` on the slowest sample campaign',
        peer: `${MOST_BARE_STARTS} times \`node -e 0\``,
        ratio: MOST_BARE_STARTS / Math.max(...starts.map(({ times }) => times)),
        target: 1,
        note: starts.map(({ id, times }) => `${id} ${times.toFixed(1)} times`).join(', '),
      },
      {
        workload: "The cast screen's odds and choosers for the slowest sample cast",
        peer: `${MOST_MS} ms`,
        ratio: MOST_MS / Math.max(...previews.map(({ ms }) => ms)),
        target: 1,
        note: previews.map(({ id, ms }) => `${id} ${ms.toFixed(1)} ms`).join(', '),
      },
      {
        workload: 'The consequences of a Whent ball on three targets, with full attack and critical tables',
        peer: `${MOST_MS} ms`,
        ratio: MOST_MS / ball,
        target: 1,
        note: `${ball.toFixed(1)} ms`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
