import { BEAT_MS } from '../channel/protocol.ts';

const KB = 1024;
const MB = 1024 * KB;

export const RELAY_LIMITS = {
  tables: 1000,
  devicesPerTable: 64,
  connections: 10_000,
  connectionsPerAddress: 200,
  /** Bytes a second, with four seconds' worth allowed at once. A device past it is dropped, and a host is slowed. */
  deviceRate: 256 * KB,
  hostRate: 8 * MB,
  /** What the smallest frame counts as, in bytes. */
  leastFrame: KB,
  /** Bytes that wait for one device, for one host, and for everyone. */
  deviceBacklog: MB,
  hostBacklog: 4 * MB,
  totalBacklog: 128 * MB,
  /** Whoever has not answered one beat by the next is let go. */
  beatMs: BEAT_MS,
};

export type RelayLimits = typeof RELAY_LIMITS;

const BURST_SECONDS = 4;

/** A token bucket of bytes. */
export class Allowance {
  private readonly rate: number;
  private left: number;
  private at = performance.now();

  constructor(rate: number) {
    this.rate = rate;
    this.left = rate * BURST_SECONDS;
  }

  /** How many milliseconds too soon these bytes came. */
  spend(bytes: number): number {
    const now = performance.now();
    this.left = Math.min(this.rate * BURST_SECONDS, this.left + ((now - this.at) / 1000) * this.rate) - bytes;
    this.at = now;
    return Math.max(0, (-this.left / this.rate) * 1000);
  }
}
