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
  readonly hidesAnyone: boolean;
  private pattern: RegExp | undefined;

  constructor(members: Iterable<Member>) {
    this.members = new Map([...members].map((member) => [fold(member.name), member]));
    this.hidesAnyone = [...this.members.values()].some(({ standing }) => standing === 'hidden');
  }

  static of(creatures: readonly Creature[]): Roster {
    return new Roster(creatures.map((creature) => ({ name: creature.name, standing: standingOf(creature) })));
  }

  standing(name: string): Standing | undefined {
    return this.members.get(fold(name))?.standing;
  }

  /** It is this same roster if nobody's standing or spelling differs. */
  with(changed: readonly Member[]): Roster {
    const same = changed.every(({ name, standing }) => {
      const member = this.members.get(fold(name));
      return member?.name === name && member.standing === standing;
    });
    return same ? this : new Roster([...this.members.values(), ...changed]);
  }

  /** Replaces each creature's name in a text. */
  replaceNames(text: string, replace: (name: string, standing: Standing | undefined) => string): string {
    if (this.members.size === 0) return text;
    this.pattern ??= this.patternOfNames();
    return text.replace(this.pattern, (name) => replace(name, this.standing(name)));
  }

  /** The longest first, so that a hidden "Goblin" is not found in "Goblin Chief". */
  private patternOfNames(): RegExp {
    const names = [...this.members.values()].map(({ name }) => name).sort((a, b) => b.length - a.length);
    return new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.map(escaped).join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  }
}
