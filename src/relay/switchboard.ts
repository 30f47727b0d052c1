import { randomBytes } from 'node:crypto';
import type { WebSocket } from 'ws';
import { tableClaimed } from '../channel/claim.ts';
import type { RelayLimits } from './limits.ts';
import { type Backlog, Peer } from './peer.ts';
import { RelayedTable } from './table.ts';

/** All that a relay knows: who is connected now. */
export class Switchboard {
  private readonly limits: RelayLimits;
  private readonly backlog: Backlog = { bytes: 0 };
  private readonly tables = new Map<string, RelayedTable>();
  private readonly peers = new Set<Peer>();
  private readonly countAt = new Map<string, number>();
  private readonly beating: ReturnType<typeof setInterval>;

  constructor(limits: RelayLimits) {
    this.limits = limits;
    this.beating = setInterval(() => this.beat(), limits.beatMs).unref();
  }

  /** Takes a device that asks for `table`, or else a host. With no `address`, only the total is limited. */
  connect(socket: WebSocket, table: string | undefined, address: string | undefined): void {
    const peer = new Peer(socket, this.backlog);
    const seated = table === undefined ? undefined : this.tables.get(table);
    if (!this.admit(peer, address)) peer.end('full');
    else if (table === undefined) this.challenge(peer);
    else if (seated) seated.seat(peer);
    else peer.end('away');
  }

  close(): void {
    clearInterval(this.beating);
    for (const { socket } of this.peers) socket.terminate();
  }

  private admit(peer: Peer, address: string | undefined): boolean {
    const count = (change: number) => {
      if (address === undefined) return 0;
      const now = (this.countAt.get(address) ?? 0) + change;
      if (now > 0) this.countAt.set(address, now);
      else this.countAt.delete(address);
      return now;
    };
    this.peers.add(peer);
    peer.socket.on('close', () => {
      this.peers.delete(peer);
      count(-1);
    });
    return count(1) <= this.limits.connectionsPerAddress && this.peers.size <= this.limits.connections;
  }

  private challenge(host: Peer): void {
    const challenge = randomBytes(32);
    host.onFrame = (claim) => {
      const name = tableClaimed(claim, challenge);
      if (name === undefined) host.end('broken');
      else this.open(name, host);
    };
    host.send(challenge);
  }

  private open(name: string, host: Peer): void {
    this.tables.get(name)?.host.end('replaced');
    if (this.tables.size >= this.limits.tables) {
      host.end('full');
      return;
    }
    const table = new RelayedTable(host, this.limits, this.backlog);
    this.tables.set(name, table);
    host.onEnd = () => {
      this.tables.delete(name);
      table.close();
    };
  }

  private beat(): void {
    for (const peer of this.peers) {
      if (peer.answered) peer.onBeat();
      else peer.end('lost');
      peer.answered = false;
    }
  }
}
