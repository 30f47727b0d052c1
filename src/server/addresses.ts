import { hostname, networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';
const OWN_NAMES = [LOOPBACK, 'localhost', '[::1]'];
/** Adapters of containers, virtual machines and tunnels, which a phone is unlikely to reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|vEthernet|utun|tun|tap|wg|zt|tailscale)/i;

/** This computer's addresses on its networks, the likeliest for a phone first. They change with the Wi-Fi. */
function networkAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** Whether a Host header names this computer. A page of another site can reach the port, but only by its own name. */
export function isOwnHost(host: string, shared: boolean): boolean {
  const name = host.toLowerCase().replace(/:\d+$/, '');
  if (OWN_NAMES.includes(name)) return true;
  if (!shared) return false;
  const own = hostname().toLowerCase();
  return name === own || name === `${own}.local` || networkAddresses().includes(name);
}

/** The addresses to hand out for a server that listens at `address`, each ending in a slash. */
export function urlsOf(address: string, port: number): string[] {
  const found = address === EVERY_ADDRESS || address === '::' ? networkAddresses() : [address];
  return (found.length > 0 ? found : [LOOPBACK]).map(
    (each) => `http://${each.includes(':') ? `[${each}]` : each}:${port}/`,
  );
}
