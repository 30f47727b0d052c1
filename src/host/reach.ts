import { HostEnd } from '../channel/host-end.ts';
import { openWebSocket } from '../channel/line.ts';
import { webAddress } from '../channel/web-address.ts';
import { InputError, within } from '../dice/index.ts';
import type { ReachChange, ReachView } from './api-types.ts';
import type { Keys } from './keys.ts';
import type { Network } from './platform.ts';

/** The ways by which players reach this host: directly, and through a relay. */
export class Reach {
  private readonly network: Network;
  private readonly keys: Keys;
  private readonly answer: (request: Request) => Promise<Response>;
  private relayed: HostEnd | undefined;

  constructor(network: Network, keys: Keys, answer: (request: Request) => Promise<Response>) {
    this.network = network;
    this.keys = keys;
    this.answer = answer;
  }

  get isShared(): boolean {
    return this.network.isShared() || this.relayed !== undefined;
  }

  view(): ReachView {
    const { local, publicUrl } = this.network;
    const relay = this.relayed && { url: this.relayed.relay, state: this.relayed.state };
    return { localNetwork: local?.isOn(), publicUrl, relay };
  }

  /** A link's addresses, the likeliest first. */
  urlsFor(secret: string): string[] {
    const direct = this.network.baseUrls().map((base) => `${base}#key=${secret}`);
    if (!this.relayed) return direct;
    return this.network.isShared()
      ? direct.toSpliced(this.network.publicUrl ? 1 : 0, 0, this.relayed.linkFor(secret))
      : [this.relayed.linkFor(secret)];
  }

  /** The choice of relay outlasts a restart. Local sharing does not, since the next network may be a stranger's. */
  async change({ localNetwork, relay }: ReachChange): Promise<void> {
    const address = typeof relay === 'string' ? within(['relay'], () => webAddress(relay)) : undefined;
    if (localNetwork !== undefined) {
      if (!this.network.local)
        throw new InputError('A browser can share a table only through a relay.', ['localNetwork']);
      await this.network.local.turn(localNetwork);
    }
    if (relay === undefined) return;
    this.keys.rememberRelay(address);
    this.useRelay(address);
  }

  useRelay(relay: string | undefined): void {
    this.relayed?.close();
    this.relayed = undefined;
    if (relay === undefined) return;
    this.relayed = new HostEnd({
      relay,
      hostSecret: this.keys.gmSecret,
      openSocket: this.network.openSocket ?? openWebSocket,
      linkSecrets: () => this.keys.linkSecrets(),
      fetch: this.answer,
    });
  }

  dropRevoked(): void {
    this.relayed?.dropRevoked();
  }
}
