import { type DeviceEnd, deviceEnd } from '../../channel/device-end.ts';

const ends = new Map<string, DeviceEnd>();

// A connection that outlived the network would be silent for half a minute before it was given up.
addEventListener('offline', () => {
  for (const end of ends.values()) end.close();
});

/** A relayed link opens the site that its relay serves, so the relay is where this page came from. */
export function fetchThroughRelay(key: string, request: Request): Promise<Response> {
  const end = ends.get(key) ?? deviceEnd(new URL('.', location.href).href, key);
  ends.set(key, end);
  return end.fetch(request);
}
