import { createServer, type IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { WebSocketServer } from 'ws';
import { LARGEST_FRAME } from '../channel/protocol.ts';
import { LOOPBACK, urlsOf } from '../server/addresses.ts';
import { Listener } from '../server/listener.ts';
import { serveFiles } from '../server/pages.ts';
import { RELAY_LIMITS, type RelayLimits } from './limits.ts';
import { Switchboard } from './switchboard.ts';

const DEFAULT_PORT = 7577;
const BUILT_SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));
const SOCKET_PATH = /^\/relay\/(?:host|tables\/([^/]*))$/;

export interface RelayOptions {
  /** 0 takes any free port. If left out, it is 7577 or the next that is free. */
  readonly port?: number | undefined;
  /** The address to listen on, if not loopback. */
  readonly host?: string | undefined;
  /** The built browser edition, if not the package's own. */
  readonly siteDir?: string | undefined;
  readonly limits?: Partial<RelayLimits> | undefined;
}

export interface RunningRelay {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the browser edition, and passes sealed frames between hosts and their players. */
export async function startRelay({
  port,
  host = LOOPBACK,
  siteDir = BUILT_SITE,
  limits,
}: RelayOptions = {}): Promise<RunningRelay> {
  const server = createServer(getRequestListener(siteApp(siteDir).fetch, { overrideGlobalObjects: false }));
  const listener = new Listener(server);
  await listener.listen(host, port, DEFAULT_PORT);
  const switchboard = new Switchboard({ ...RELAY_LIMITS, ...limits });
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LARGEST_FRAME });
  server.on('upgrade', (request, socket, head) => {
    const path = SOCKET_PATH.exec(request.url ?? '');
    if (!path) socket.destroy();
    else
      sockets.handleUpgrade(request, socket, head, (opened) => switchboard.connect(opened, path[1], senderOf(request)));
  });
  return {
    url: urlsOf(host, listener.port)[0] ?? '',
    async close() {
      switchboard.close();
      await listener.close();
    },
  };
}

function siteApp(folder: string): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      xFrameOptions: 'DENY',
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  // By this the app learns that its own site is a relay.
  app.get('/relay/about', (context) => context.json({ relay: 1 }));
  app.get('/relay/*', (context) =>
    context.text('This address takes a WebSocket. A proxy must pass on the Upgrade header.', 426),
  );
  serveFiles(app, folder);
  return app;
}

/** Only a proxy on this computer is believed about whom it speaks for. This computer itself has no limit of its own. */
function senderOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string | undefined {
  if (!/^(::1$|(::ffff:)?127\.)/.test(remoteAddress)) return remoteAddress;
  return headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
}
