import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono } from 'hono';
import { errorReply } from '../host/errors.ts';
import { ownPagesOnly, securityHeaders } from '../host/guards.ts';
import type { Host } from '../host/host.ts';
import type { Network } from '../host/platform.ts';
import { isOwnHost } from './addresses.ts';
import { servePages } from './pages.ts';

/** Hands the API's requests to the host, and answers the rest with the web app. */
export function createApp(host: Host, network: Network, webFolder: string): Hono {
  const app = new Hono();
  app.onError((error, context) => errorReply(error, context));
  app.use(
    securityHeaders,
    ownPagesOnly((name) => isOwnHost(name, network.local?.isOn() === true), network.publicUrl),
  );
  app.use('/api/*', async (context, next) => {
    await next();
    // Otherwise nginx holds live updates back until its buffer is full.
    context.header('X-Accel-Buffering', 'no');
  });
  app.all('/api/*', (context) => host.fetch(standard(context.req.raw), getConnInfo(context).remote.address ?? ''));
  servePages(app, webFolder);
  return app;
}

/** The body limit copies a request of unstated length, and the adapter's stand-in for a `Request` cannot be copied. */
function standard(request: Request): Request {
  if (request.headers.has('content-length') || request.method === 'GET' || !request.body) return request;
  const { url, method, headers, body, signal } = request;
  const init = { method, headers, body, signal, duplex: 'half' };
  return new Request(url, init);
}
