import type { Modifier, Table, World } from '../../../engine/index.ts';
import type { Body } from './body.ts';
import type { StatId } from './profile.ts';

/** How a rule set pays for magic: all that the shared calculations need to be told about it. */
export interface Economy {
  /** What a cost is counted in: `MP`. */
  readonly unit: string;
  readonly enhanceRule: string;
  readonly resistRule: string;
  /** A characteristic as it is tested now. */
  statReasons(body: Body, stat: StatId): Modifier[];
  /** The most that a creature could put into resisting a spell. */
  mostToResist(name: string, world: World): number;
  payToResist(table: Table, name: string, points: number): void;
  /** Gives back power, and says whether there is room for more. */
  restore(table: Table, name: string, points: number, pastTheLimit: boolean): boolean;
  /** Applies what follows from a change to a creature's characteristics. */
  afterChange(table: Table, before: Body): void;
}
