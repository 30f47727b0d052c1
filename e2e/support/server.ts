import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { serve } from '../../src/server/serve.ts';
import { createCampaignFile, EXTENSION } from '../../src/storage/index.ts';

/** With one seed, the dice that the app rolls fall the same way in every run. */
export const SEED = 1;
const sampleFiles = new Map<string, Buffer>();

/** Each sample is played once, and later tests get a copy of its file. */
async function addSample(id: string, dataDir: string): Promise<void> {
  const path = join(dataDir, `${id}-sample${EXTENSION}`);
  const made = sampleFiles.get(id);
  if (made) return writeFileSync(path, made);
  createCampaignFile(path, sampleCampaign(await loadRuleSet(id), SEED));
  sampleFiles.set(id, readFileSync(path));
}

/** A server of its own on loopback, with the sample campaigns in a folder that goes when it is closed. */
export async function startApp() {
  if (!existsSync(new URL('../../dist/web/index.html', import.meta.url))) {
    throw new Error('The web app is not built. Run: npm run build:web');
  }
  const dataDir = mkdtempSync(join(tmpdir(), 'spellwright-'));
  for (const id of ruleSetIds()) await addSample(id, dataDir);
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
