import { hasName } from '../../engine/names.ts';
import type { Audience } from '../../engine/report.ts';
import type { Roster } from './roster.ts';

/** What the player of some creatures may know at one moment. With no creatures, it is what everyone may know. */
export class Sight {
  readonly own: readonly string[];
  private readonly roster: Roster;

  constructor(own: readonly string[], roster: Roster) {
    this.own = own;
    this.roster = roster;
  }

  owns(name: string | undefined): boolean {
    return name !== undefined && hasName(this.own, name);
  }

  /** Whether they know that the creature is there. */
  sees(name: string): boolean {
    return this.roster.standing(name) !== 'hidden' || this.owns(name);
  }

  seesNumbersOf(name: string): boolean {
    return (this.roster.standing(name) ?? 'open') === 'open' || this.owns(name);
  }

  hears(audience: Audience = 'all'): boolean {
    return typeof audience === 'string' ? audience === 'all' : audience.some((name) => this.owns(name));
  }

  /** A text with `someone` for each creature that they do not see. */
  masked(text: string): string {
    if (!this.roster.hidesAnyone) return text;
    return this.roster.replaceNames(text, (name) => (this.sees(name) ? name : 'someone'));
  }

  /** Whether a text tells of one of the party, and holds no number. */
  isPlainNewsOfParty(text: string): boolean {
    let ofParty = false;
    const rest = this.roster.replaceNames(text, (_, standing) => {
      ofParty ||= standing === 'open';
      return '';
    });
    return ofParty && !/\d/.test(rest);
  }

  /** Whether a text names nobody whom they do not see. */
  mayRead(text: string): boolean {
    return this.masked(text) === text;
  }
}
