import { fold } from '../../engine/names.ts';
import type { Creature } from '../../engine/records.ts';

/** What everyone at the table knows of a creature: its numbers too, only that it is there, or nothing. */
export type Standing = 'open' | 'seen' | 'hidden';

export function standingOf({ side, hidden }: Creature): Standing {
  if (hidden) return 'hidden';
  return side === 'party' ? 'open' : 'seen';
}

export interface Member {
  readonly name: string;
  readonly standing: Standing;
}

const escaped = (name: string) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** The standing of every creature at one moment. */
export class Roster {
  private readonly members: ReadonlyMap<string, Member>;
  private pattern: RegExp | null | undefined;

  constructor(members: Iterable<Member>) {
    this.members = new Map([...members].map((member) => [fold(member.name), member]));
  }

  static of(creatures: readonly Creature[]): Roster {
    return new Roster(creatures.map((creature) => ({ name: creature.name, standing: standingOf(creature) })));
  }

  standing(name: string): Standing | undefined {
    return this.members.get(fold(name))?.standing;
  }

  /** It is this same roster if nobody's standing differs. */
  with(changed: readonly Member[]): Roster {
    const same = changed.every(({ name, standing }) => this.standing(name) === standing);
    return same ? this : new Roster([...this.members.values(), ...changed]);
  }

  /** Replaces each name of a hidden creature in a text. */
  replaceHidden(text: string, replace: (name: string) => string): string {
    if (this.pattern === undefined) this.pattern = this.patternOfNames();
    if (!this.pattern) return text;
    return text.replace(this.pattern, (name) => (this.standing(name) === 'hidden' ? replace(name) : name));
  }

  /** Every name, the longest first, so that a hidden "Goblin" is not found in "Goblin Chief". */
  private patternOfNames(): RegExp | null {
    const members = [...this.members.values()];
    if (!members.some(({ standing }) => standing === 'hidden')) return null;
    const names = members.map(({ name }) => name).sort((a, b) => b.length - a.length);
    return new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.map(escaped).join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  }
}
