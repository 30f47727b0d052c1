import { BEAT, ENVELOPE, LARGEST_FRAME, PACKET_HEAD, pack, unpack } from '../channel/protocol.ts';
import { Allowance, type RelayLimits } from './limits.ts';
import type { Backlog, Peer } from './peer.ts';

/** A host and its devices. Frames pass between the host and one device, and never between devices. */
export class RelayedTable {
  readonly host: Peer;
  private readonly limits: RelayLimits;
  private readonly backlog: Backlog;
  private readonly devices = new Map<number, Peer>();
  private lastDevice = 0;

  constructor(host: Peer, limits: RelayLimits, backlog: Backlog) {
    this.host = host;
    this.limits = limits;
    this.backlog = backlog;
    const allowance = new Allowance(limits.hostRate);
    host.onFrame = (frame) => {
      host.answered = true;
      const early = allowance.spend(Math.max(frame.length, limits.leastFrame));
      if (early > 0) host.pause(early);
      if (frame.length >= PACKET_HEAD) this.fromHost(frame);
    };
    // A browser answers a WebSocket ping even for a tab that is asleep, so the host's own code must answer.
    host.onBeat = () => host.send(BEAT);
    host.send(BEAT);
  }

  seat(device: Peer): void {
    const { devicesPerTable, deviceRate, leastFrame, hostBacklog } = this.limits;
    if (this.devices.size >= devicesPerTable) {
      device.end('full');
      return;
    }
    const id = ++this.lastDevice;
    const allowance = new Allowance(deviceRate);
    let spoken = false;
    this.devices.set(id, device);
    device.onFrame = (frame) => {
      spoken = true;
      device.answered = true;
      if (frame.length > LARGEST_FRAME - PACKET_HEAD) device.end('broken');
      else if (allowance.spend(Math.max(frame.length, leastFrame)) > 0) device.end('tooFast');
      else if (this.isBehind(this.host, hostBacklog)) device.end('away');
      else this.host.send(pack(ENVELOPE.frame, id, frame));
    };
    // One that never says hello does not keep its seat.
    device.socket.on('pong', () => (device.answered = spoken));
    device.onBeat = () => {
      device.socket.ping();
      device.send(BEAT);
    };
    device.onEnd = () => {
      this.devices.delete(id);
      if (spoken) this.host.send(pack(ENVELOPE.gone, id));
    };
    device.send(BEAT);
  }

  close(): void {
    for (const device of this.devices.values()) device.end('away');
  }

  private fromHost(envelope: Uint8Array): void {
    const { kind, id, body } = unpack(envelope);
    const device = this.devices.get(id);
    if (!device) return;
    if (kind !== ENVELOPE.frame) device.end(kind === ENVELOPE.unknownLink ? 'unknownLink' : 'broken');
    else if (this.isBehind(device, this.limits.deviceBacklog)) device.end('lost');
    else device.send(body);
  }

  private isBehind({ socket }: Peer, most: number): boolean {
    return socket.bufferedAmount > (this.backlog.bytes > this.limits.totalBacklog ? 0 : most);
  }
}
