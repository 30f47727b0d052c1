import { fold } from '../engine/names.ts';
import { shownPartOf } from '../engine/privacy.ts';
import type { Creature } from '../engine/records.ts';
import { referencesOf } from '../engine/renaming.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { isUnseen } from '../engine/unseen.ts';
import { type RecordSource, World } from '../engine/world.ts';

/** What everyone at the table knows of a creature: its numbers too, only that it is there, or nothing. */
export type Standing = 'open' | 'seen' | 'hidden';

/** Who and what is out in the open at one moment. Each answer is worked out when it is first wanted. */
export class Standings {
  readonly source: RecordSource;
  readonly world: World;
  private readonly standings = new Map<string, Standing | undefined>();
  private readonly spellsHeld = new Map<Creature, ReadonlySet<string>>();

  constructor(ruleSet: RuleSet, source: RecordSource) {
    this.source = source;
    this.world = new World(ruleSet, source);
  }

  /** There is none for a name that nobody has. */
  of(name: string): Standing | undefined {
    if (!this.standings.has(name)) this.standings.set(name, this.standingOf(name));
    return this.standings.get(name);
  }

  /** Whether a creature can cast a spell, or has it on their sheet in any other way. */
  holdsSpell(creature: Creature, spell: string): boolean {
    const held = this.spellsHeld.get(creature) ?? new Set(this.spellsOf(creature).map(fold));
    this.spellsHeld.set(creature, held);
    return held.has(fold(spell));
  }

  private standingOf(name: string): Standing | undefined {
    const { world } = this;
    if (!world.kindOfCreature(name)) return undefined;
    const creature = world.creature(name);
    if (isUnseen(creature, world)) return 'hidden';
    return creature.side === 'party' ? 'open' : 'seen';
  }

  private spellsOf(creature: Creature): string[] {
    const { world } = this;
    const { ruleSet } = world;
    const caster = world.find(ruleSet.casters, creature.name);
    const kind = caster ? ruleSet.casters : ruleSet.figures;
    const shown = { ...Object(shownPartOf(kind.schema, creature)), name: creature.name };
    const named = referencesOf(ruleSet, kind, shown).flatMap((each) =>
      each.kind === ruleSet.spells.id ? each.name : [],
    );
    const cast = caster && ruleSet.actions.find(({ id }) => id === 'cast');
    return [...named, ...(cast?.fields.spell?.offered?.({ world, input: { caster } }) ?? [])];
  }
}
