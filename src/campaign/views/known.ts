import { type Creature, type Effect, kindOfKey, type Named, type RecordKind } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { type RecordSource, World } from '../../engine/world.ts';
import { PLACEMENT } from '../../map/records.ts';
import type { Sight } from './sight.ts';

/**
 * The records as a player knows them. Every form, plan, hint and chance that they get is worked out from these,
 * so none can depend on a secret.
 */
export function knownSource(ruleSet: RuleSet, truth: RecordSource, sight: Sight): RecordSource {
  const world = new World(ruleSet, truth);
  const kinds = new Map<string, ReadonlyMap<string, Named>>();
  const recordsOf = (id: string) => {
    const kind = ruleSet.kind(id);
    const records =
      kinds.get(id) ?? new Map(knownRecords(kind, world, sight).map((record) => [kind.keyOf(record.name), record]));
    kinds.set(id, records);
    return records;
  };
  const isPublic = (id: string) => {
    const kind = ruleSet.kind(id);
    return kind !== ruleSet.casters && kind !== ruleSet.figures && !kind.followsCreature && !kind.knownTo;
  };
  return {
    read: (key) => (isPublic(kindOfKey(key)) ? truth.read(key) : recordsOf(kindOfKey(key)).get(key)),
    list: (kind) => (isPublic(kind) ? truth.list(kind) : [...recordsOf(kind).values()]),
  };
}

function knownRecords(kind: RecordKind, world: World, sight: Sight): Named[] {
  const { casters, figures } = world.ruleSet;
  const filtered = (record: Named) => (kind.knownTo ? kind.knownTo(record, sight.own) : record) ?? [];
  if (kind === casters || kind === figures) {
    const open = (world.all(kind) as Creature[]).filter(({ name }) => sight.seesNumbersOf(name));
    const known = open.map((creature) => withoutSecrets(creature, sight)).flatMap(filtered);
    return kind === figures ? [...known, ...strangers(world, sight)] : known;
  }
  if (!kind.followsCreature) return world.all(kind).flatMap(filtered);
  const outward = kind === PLACEMENT || kind.knownTo !== undefined;
  return world
    .all(kind)
    .filter(({ name }) => (outward ? sight.sees(name) : sight.seesNumbersOf(name)))
    .flatMap(filtered);
}

/** Notes are the GM's, and an effect does not say that a stranger keeps it up. */
function withoutSecrets({ notes: _, ...creature }: Creature, sight: Sight): Creature {
  const unsigned = ({ by, link, note, ...effect }: Effect): Effect => ({
    ...effect,
    name: sight.masked(effect.name),
    ...(effect.until !== undefined && { until: sight.masked(effect.until) }),
    ...(note !== undefined && { note: sight.masked(note) }),
    ...(by !== undefined && sight.seesNumbersOf(by) && { by, link }),
  });
  return { ...creature, effects: creature.effects.map(unsigned) };
}

const byName = new Intl.Collator('en', { numeric: true });

/**
 * Each foe or bystander in sight, caster or not, as an ordinary figure with what the party has cast on it.
 * They are sorted by name, since their stored order would tell who is a caster.
 */
function strangers(world: World, sight: Sight): Creature[] {
  const { figures } = world.ruleSet;
  return world
    .creatures()
    .filter(({ name }) => sight.sees(name) && !sight.seesNumbersOf(name))
    .sort((a, b) => byName.compare(a.name, b.name))
    .map(({ name, side, effects }) => ({
      ...figures.schema.safeParse({ name }).data,
      name,
      side,
      hidden: false,
      effects: effects.filter(({ by }) => by !== undefined && isFriend(by, world, sight)),
    }));
}

function isFriend(name: string, world: World, sight: Sight): boolean {
  return world.kindOfCreature(name) !== undefined && sight.seesNumbersOf(name);
}
