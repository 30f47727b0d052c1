import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { serve } from '../../src/server/serve.ts';
import { createCampaignFile, EXTENSION } from '../../src/storage/index.ts';

/** With one seed, the dice that the app rolls fall the same way in every run. */
const SEED = 1;
const samples = Promise.all(ruleSetIds().map(async (id) => sampleCampaign(await loadRuleSet(id), SEED)));

/** A server of its own on loopback, with the sample campaigns in a folder that goes when it is closed. */
export async function startApp() {
  if (!existsSync(new URL('../../dist/web/index.html', import.meta.url))) {
    throw new Error('The web app is not built. Run: npm run build:web');
  }
  const dataDir = mkdtempSync(join(tmpdir(), 'spellwright-'));
  for (const sample of await samples) createCampaignFile(join(dataDir, `${sample.ruleset}-sample${EXTENSION}`), sample);
  let server = await serve({ dataDir, port: 0, inOneProcess: true });
  const { origin, port, hash } = new URL(server.url);
  return {
    dataDir,
    origin,
    server: () => server,
    /** The GM's link to a screen, such as `/c/whent-sample/log`. */
    link: (path = '/') => `${origin}${path}${hash}`,
    /** Calls the API as the GM: a GET, or a POST if there is a body. */
    async api(path: string, body?: object) {
      const response = await fetch(`${origin}/api${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${hash.replace('#key=', '')}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
      return response.json();
    },
    /** Stops the server, does something meanwhile, and starts it again at the same address. */
    async restart(meanwhile?: () => Promise<void>) {
      await server.close();
      await meanwhile?.();
      server = await serve({ dataDir, port: Number(port), inOneProcess: true });
    },
    async close() {
      await server.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;
