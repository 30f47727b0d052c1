import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { sampleCampaign } from '../campaign/scenes/run.ts';
import { InputError } from '../dice/index.ts';
import { loadRuleSet, ruleSetIds } from '../rulesets/index.ts';
import { baseUrls, LOOPBACK } from './addresses.ts';
import { createApp } from './app.ts';
import { Keys } from './keys.ts';
import { Live } from './live.ts';
import { Shelf } from './shelf.ts';

const DEFAULT_PORT = 7477;
const SPARE_PORTS = 10;
const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

export interface ServeOptions {
  /** The folder of campaigns. One with none gets a sample of each rule set. */
  readonly dataDir: string;
  /** 0 takes any free port. If left out, it is 7477 or the next that is free. */
  readonly port?: number | undefined;
  /** Lets other devices on the network connect. */
  readonly share?: boolean | undefined;
  /** The built web app, if not the package's own. */
  readonly webDir?: string | undefined;
}

export interface RunningServer {
  /** The GM's link, for programs. It carries the GM's lasting key, which a browser would keep in its history. */
  readonly url: string;
  /** The GM's link, for people. It works until the server stops. */
  readonly temporaryUrl: string;
  /** Makes a GM's link that works once. */
  oneTimeUrl(): string;
  /** When shared: where other devices find the server. These carry no secret. */
  readonly shareUrls?: readonly string[] | undefined;
  close(): Promise<void>;
}

/** Starts the web app and its API. */
export async function serve({
  dataDir,
  port,
  share = false,
  webDir = BUILT_APP,
}: ServeOptions): Promise<RunningServer> {
  const folder = resolve(dataDir);
  const shelf = new Shelf(folder);
  const keys = new Keys(folder);
  const secret = keys.gmSecret;
  if (shelf.isEmpty) await addSamples(shelf, keys);

  const live = new Live(shelf, keys);
  const server = createServer();
  const portTaken = () => (server.address() as AddressInfo).port;
  const app = createApp({ shelf, keys, live, shared: share, baseUrls: () => baseUrls(portTaken(), share) }, webDir);
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await listen(server, share ? '0.0.0.0' : LOOPBACK, port);
  const linkWith = (key: string) => `http://${LOOPBACK}:${portTaken()}/#key=${key}`;
  return {
    url: linkWith(secret),
    temporaryUrl: linkWith(keys.passes.forThisRun()),
    oneTimeUrl: () => linkWith(keys.passes.forOneUse()),
    shareUrls: share ? baseUrls(portTaken(), true) : undefined,
    async close() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await Promise.all([closed, live.close()]);
      shelf.close();
    },
  };
}

async function addSamples(shelf: Shelf, keys: Keys): Promise<void> {
  const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
  shelf.alone(() => {
    // Another server may have started at the same moment.
    if (!shelf.isEmpty) return;
    // Links to campaigns that are gone must not open the samples that take their names.
    keys.revoke(() => true);
    for (const ruleSet of ruleSets) shelf.add(`${ruleSet.id} sample`, sampleCampaign(ruleSet));
  });
}

async function listen(server: Server, host: string, wanted: number | undefined): Promise<void> {
  if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 0 && wanted <= 65_535)) {
    throw new InputError(`${wanted} is not a port: they run from 0 to 65535.`, ['port']);
  }
  for (let port = wanted ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, host), 'listening');
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
      if (wanted === undefined && port < DEFAULT_PORT + SPARE_PORTS) continue;
      const cause = code === 'EACCES' ? 'may not be used by this account' : 'is in use, perhaps by another Spellwright';
      throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
    }
  }
}
