// The one way in which the app reaches its host: calls, live updates, pictures, downloads and uploads.

import { isRelayed } from './key.ts';

/**
 * Carries a request for a path under `/api/`, as `fetch` does. It rejects if the host cannot be reached. A response's
 * body may stream: it fails if the connection breaks, and cancelling it or aborting the request tells the host to stop.
 */
export type Transport = (request: Request) => Promise<Response>;

/** Every transport but HTTP is imported here when it is chosen, so that the first screen does not wait for it. */
async function choose(): Promise<Transport> {
  if (import.meta.env.MODE === 'site') return (await import('../site/worker-transport.ts')).workerTransport();
  return (request) => fetch(request);
}

let chosen: Promise<Transport> | undefined;

export async function reachHost(path: string, init: RequestInit): Promise<Response> {
  const request = new Request(path, init);
  const key = request.headers.get('authorization')?.replace('Bearer ', '') ?? '';
  if (import.meta.env.MODE === 'site' && isRelayed(key))
    return (await import('./relayed.ts')).fetchThroughRelay(key, request);
  chosen ??= choose();
  return (await chosen)(request);
}
