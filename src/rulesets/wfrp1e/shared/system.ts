import type { Desk, Modifier, RecordKind, Table, World } from '../../../engine/index.ts';
import type { Adept } from './adept.ts';
import type { Armour } from './armour.ts';
import type { Body } from './body.ts';
import type { Career } from './careers/careers.ts';
import type { SkillSlot } from './careers/skills.ts';
import type { StatChanges, StatId } from './profile.ts';
import type { Spell } from './spells/spell.ts';

/** Magicians gain spells by study, and priests by prayer. */
export type Way = 'study' | 'prayer';

/** Why the rules do not allow something. */
export interface Obstacle {
  readonly rule: string;
  readonly reason: string;
  readonly fix?: string;
}

export function refuseFor(desk: Desk, ...obstacles: readonly (Obstacle | undefined)[]): void {
  for (const obstacle of obstacles) if (obstacle) desk.refuse(obstacle.rule, obstacle.reason, obstacle.fix);
}

/** What a caster's career lets them know and buy: by levels, or by one scheme with no levels. */
export interface Training<Caster extends Adept = Adept> {
  readonly limitRule: string;
  readonly skillsRule: string;
  /** Whether careers rise through levels. */
  readonly levelled: boolean;
  /** The careers that give the caster power now. */
  careers(caster: Caster): readonly Career[];
  /** What keeps a spell's type or level out of the caster's reach. */
  barTo(caster: Caster, spell: Spell, way: Way, world: World): Obstacle | undefined;
  /** What stands in the way of learning a spell that is within reach, and what makes it harder. */
  lessonOf(caster: Caster, spell: Spell, way: Way, world: World): { obstacles: Obstacle[]; modifiers: Modifier[] };
  /** The level that the number of spells known is worked out from. */
  limitLevel(caster: Caster, way: Way): number;
  /** Whether a career has taught the caster to channel any magic yet. */
  channels(caster: Caster): boolean;
  /** The Cast Spells skill that a spell needs, if `held` lacks it. */
  missingCastSkill(caster: Caster, spell: Spell, held: readonly string[], world: World): string | undefined;
  skillsOffered(caster: Caster, world: World): SkillSlot[];
  /** The skills and advances of a caster whose sheet leaves them out. */
  usualSkills(caster: Caster, world: World): string[];
  usualAdvances(caster: Caster, world: World): StatChanges;
  schemeRule(caster: Caster): string;
  /** The most that the career followed now allows of each characteristic. */
  scheme(caster: Caster, world: World): StatChanges;
}

/** How a rule set pays for magic: all that the shared calculations need to be told about it. */
export interface System<Caster extends Adept = Adept> {
  readonly casters: RecordKind<Caster>;
  /** What a cost is counted in: `MP`. */
  readonly unit: string;
  readonly rules: Readonly<Record<'cost' | 'armour' | 'enhance' | 'resist' | 'meditation', string>>;
  training(world: World): Training<Caster>;
  /** The caster's level for a spell, as its missiles and duration count it. */
  levelOf(caster: Caster, spell: Spell, world: World): number;
  /** What armour and a shield add to the cost of a spell. */
  armourCost(armour: Armour, world: World): Modifier[];
  /** Whether a spell cannot be tried at all without its ingredient. */
  needsIngredients(world: World): boolean;
  /** A characteristic as it is tested now. */
  statReasons(body: Body, stat: StatId): Modifier[];
  /** The most that a caster can safely spend on a bid or on upkeep. */
  spare(caster: Caster): number;
  /** Whether a career has given the caster power to bid against a spell. */
  mayResist(caster: Caster, world: World): boolean;
  spend(table: Table, name: string, points: number): void;
  /** How much power the caster could regain. */
  room(caster: Caster): number;
  /** Gives back power, and says how much of it there was room for. */
  restore(table: Table, name: string, points: number, pastTheLimit?: boolean): number;
  /** What a new level of a career brings, if anything. `before` is the caster without it. */
  gainLevel?(table: Table, before: Caster, career: Career, level: number): void;
  /** Refuses a career that is closed to someone, whatever their training. */
  checkCareer?(caster: Caster, career: Career, desk: Desk): void;
  /** Takes away the power that came from a deity. */
  loseFaith?(table: Table, name: string): void;
  /** The verb before an amount that was given back: `regains`. */
  readonly regains: string;
}
