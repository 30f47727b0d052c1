import type { Named, RecordKind } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { type RecordSource, World } from '../../engine/world.ts';
import type { Campaign } from '../campaign.ts';
import { actorId } from '../journal.ts';
import { recordDigest } from './digest.ts';
import { knownSource } from './known.ts';
import { Notice } from './notice.ts';
import { Roster } from './roster.ts';
import { Sight } from './sight.ts';
import type { Stamp, Viewer } from './types.ts';

/** One viewer's look at a campaign as it now stands. Make a new one after each change. */
export class Vantage {
  readonly campaign: Campaign;
  readonly ruleSet: RuleSet;
  readonly viewer: Viewer;
  /** What limits the viewer. Nothing limits the GM. */
  readonly sight: Sight | undefined;
  /** The records as the viewer knows them. */
  readonly source: RecordSource;
  readonly world: World;
  private noticed: readonly number[] | undefined;

  constructor(campaign: Campaign, viewer: Viewer) {
    const { ruleSet } = campaign;
    const truth = campaign.source();
    this.campaign = campaign;
    this.ruleSet = ruleSet;
    this.viewer = viewer;
    if (viewer.role !== 'gm') {
      const own = viewer.role === 'player' ? viewer.creatures : [];
      this.sight = new Sight(own, Roster.of(new World(ruleSet, truth).creatures()));
    }
    this.source = this.sight ? knownSource(ruleSet, truth, this.sight) : truth;
    this.world = new World(ruleSet, this.source);
  }

  /** How the journal names the viewer. A display writes nothing. */
  get author(): string {
    return this.viewer.role === 'display' ? 'display' : actorId(this.viewer);
  }

  actsFor(name: string): boolean {
    return this.sight?.owns(name) ?? true;
  }

  stamp(kind: RecordKind, record: Named): Stamp {
    return `${recordDigest(record)}@${kind.keyOf(record.name)}`;
  }

  /** How many entries the viewer's log has. */
  get logLength(): number {
    return this.seqs?.length ?? this.campaign.store.head();
  }

  /** The journal's number for one of the viewer's. */
  seqOf(number: number): number | undefined {
    if (this.seqs) return this.seqs[number - 1];
    return number >= 1 && number <= this.logLength ? number : undefined;
  }

  /** The viewer's number for an entry, if they noticed it. */
  numberOf(seq: number): number | undefined {
    return this.seqs ? this.seqs.lastIndexOf(seq) + 1 || undefined : seq;
  }

  private get seqs(): readonly number[] | undefined {
    this.noticed ??= this.sight && Notice.of(this.campaign).seqsFor(this.sight.own);
    return this.noticed;
  }
}
