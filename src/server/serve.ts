import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../dice/index.ts';
import { openHost } from '../host/host.ts';
import { baseUrls, LOOPBACK } from './addresses.ts';
import { createApp } from './app.ts';
import { campaignFolderAt, keyFileIn } from './files.ts';
import { startLabThread } from './lab-thread.ts';

const DEFAULT_PORT = 7477;
const SPARE_PORTS = 10;
const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));
const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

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
  const server = createServer();
  const portTaken = () => (server.address() as AddressInfo).port;
  const host = await openHost({
    folder: campaignFolderAt(folder),
    keyFile: keyFileIn(folder),
    startLabWorker: startLabThread,
    network: { isShared: () => share, baseUrls: () => baseUrls(portTaken(), share) },
    version,
  });
  const app = createApp(host, share, webDir);
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await listen(server, share ? '0.0.0.0' : LOOPBACK, port);
  const linkWith = (key: string) => `http://${LOOPBACK}:${portTaken()}/#key=${key}`;
  return {
    url: linkWith(host.gmSecret),
    temporaryUrl: linkWith(host.passes.forThisRun()),
    oneTimeUrl: () => linkWith(host.passes.forOneUse()),
    shareUrls: share ? baseUrls(portTaken(), true) : undefined,
    async close() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await Promise.all([closed, host.close()]);
    },
  };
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
