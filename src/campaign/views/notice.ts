import type { Creature } from '../../engine/records.ts';
import { kindOfKey } from '../../engine/records.ts';
import { World } from '../../engine/world.ts';
import type { Campaign } from '../campaign.ts';
import type { Entry } from '../journal.ts';
import { sourceAt } from '../store.ts';
import { type Member, Roster, standingOf } from './roster.ts';
import { Sight } from './sight.ts';
import { tell } from './telling.ts';

const BATCH = 250;
const GUARDED = ['open', 'seen', 'hidden'];

/** Who noticed an entry: everyone, or only the players of these creatures. */
type Witnesses = 'all' | readonly string[];

const NOBODY: Witnesses = [];

/**
 * Who noticed each entry, going by who was hidden at the time. That never changes afterwards,
 * so each player can number their entries from 1, and a secret leaves no gap.
 */
export class Notice {
  private static readonly byCampaign = new WeakMap<Campaign, Notice>();
  private readonly campaign: Campaign;
  private readonly witnesses: Witnesses[] = [];
  private readonly rosters: Roster[] = [];
  private readonly noticed = new Map<string, { readonly seqs: number[]; upTo: number }>();
  private roster: Roster;

  private constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.roster = Roster.of(new World(campaign.ruleSet, sourceAt(campaign.store, 0)).creatures());
  }

  static of(campaign: Campaign): Notice {
    const notice = Notice.byCampaign.get(campaign) ?? new Notice(campaign);
    Notice.byCampaign.set(campaign, notice);
    return notice;
  }

  /** Reads a little more of the journal, and says whether that was the last of it. */
  advance(): boolean {
    const after = this.witnesses.length;
    const entries = this.campaign.store.entries({ after, before: after + BATCH + 1 });
    for (const entry of entries) this.read(entry);
    return entries.length < BATCH;
  }

  /** The entries that the player of these creatures noticed, oldest first. */
  seqsFor(own: readonly string[]): readonly number[] {
    while (!this.advance());
    const key = JSON.stringify(own);
    const list = this.noticed.get(key) ?? { seqs: [], upTo: 0 };
    this.noticed.set(key, list);
    const sight = new Sight(own, this.roster);
    for (; list.upTo < this.witnesses.length; list.upTo++) {
      if (sight.hears(this.witnesses[list.upTo])) list.seqs.push(list.upTo + 1);
    }
    return list.seqs;
  }

  sightAt(seq: number, own: readonly string[]): Sight {
    return new Sight(own, this.rosters[seq - 1] ?? this.roster);
  }

  private read(entry: Entry): void {
    // A redo or a correction tells of an earlier moment, and keeps the secrets of that moment.
    const retold = entry.kind === 'redo' || entry.kind === 'correction';
    const before = (retold ? this.rosters[(entry.target ?? 0) - 1] : undefined) ?? this.roster;
    const changed = this.membersChangedBy(entry);
    this.roster = this.roster.with(changed);
    // Someone who is revealed or changes sides keeps their secrets in the entry that does it.
    const guard = (standing = 'open') => GUARDED.indexOf(standing);
    const during = before.with(changed.filter(({ name, standing }) => guard(standing) >= guard(before.standing(name))));
    this.rosters.push(during);
    this.witnesses.push(this.witnessesOf(entry, during));
  }

  private membersChangedBy({ seq, kind, target = 0, before }: Entry): Member[] {
    const { store, ruleSet } = this.campaign;
    const reversed = kind === 'undo' || kind === 'correction' ? store.entry(target)?.before : undefined;
    return Object.keys({ ...reversed, ...before })
      .filter((key) => [ruleSet.casters.id, ruleSet.figures.id].includes(kindOfKey(key)))
      .flatMap((key) => {
        const creature = store.read(key, seq) as Creature | undefined;
        if (creature) return { name: creature.name, standing: standingOf(creature) };
        return [];
      });
  }

  private witnessesOf(entry: Entry, roster: Roster): Witnesses {
    if (entry.kind === 'undo') return this.witnesses[(entry.target ?? 0) - 1] ?? NOBODY;
    const noticedBy = (own: string[]) => tell(this.campaign.ruleSet, entry, new Sight(own, roster)) !== undefined;
    if (noticedBy([])) return 'all';
    const named = entry.lines.flatMap(({ who, audience }) => [who, ...(typeof audience === 'string' ? [] : audience)]);
    const some = [...new Set([entry.caster, ...named])].flatMap((name) => (name && noticedBy([name]) ? name : []));
    return some.length > 0 ? some : NOBODY;
  }
}
