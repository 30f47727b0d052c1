// A campaign keeps its own copy of the pack. This tells what the GM has changed in it from what has changed since.
import { digest } from './digest.ts';
import { isDeepEqual } from './equality.ts';
import { packOf } from './pack.ts';
import { type BaseSpell, CAMPAIGN } from './records.ts';
import { followRecord } from './renaming.ts';
import type { World } from './world.ts';

export const fieldDigest = (value: unknown) => (value === undefined ? '' : digest(value).toString(36).slice(-4));

export interface SpellUpdate {
  readonly before: BaseSpell | undefined;
  /** Left out if the spell must stay as it is. */
  readonly after: BaseSpell | undefined;
  readonly changed: readonly string[];
  /** The fields that the GM has changed. */
  readonly kept: readonly string[];
}

type Fields = Readonly<Record<string, unknown>>;

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function updateOf(before: BaseSpell, latest: BaseSpell, released: (field: string) => string, world: World) {
  const { spells, spellMechanics = [] } = world.ruleSet;
  const [own, ours]: readonly [Fields, Fields] = [before, latest];
  const fields = [...new Set([...Object.keys({ ...own, ...ours }), ...spellMechanics])].filter(
    (name) => name !== 'name',
  );
  const kept = fields.filter((name) => fieldDigest(own[name]) !== released(name));
  const changed = fields.filter((name) => !kept.includes(name) && !isDeepEqual(own[name], ours[name]));
  if (changed.length === 0) return [];
  // Where the pack still uses a short field, no step repeats it. Any other short field may now be repeated by a step.
  const clashes = kept.some((name) => name === 'steps' || (spellMechanics.includes(name) && !isSet(ours[name])));
  const merged = fields.map((name) => [name, changed.includes(name) ? ours[name] : own[name]] as const);
  const given = { name: before.name, ...Object.fromEntries(merged.filter(([, value]) => value !== undefined)) };
  return [{ before, after: clashes ? undefined : spells.schema.safeParse(given).data, changed, kept }];
}

/** What has changed in each built-in spell since the campaign took its copy. One that the GM removed is left out. */
export function spellUpdates(world: World): SpellUpdate[] {
  const { ruleSet } = world;
  const { spells, releasedPack } = ruleSet;
  if (!releasedPack || !world.find(CAMPAIGN, 'campaign')?.hasReleasedPack) return [];
  const digests = new Map(Object.entries(releasedPack.spells).map(([name, all]) => [spells.keyOf(name), all]));
  const byKey = new Map(world.all(spells).map((spell) => [world.keyOf(spells, spell.name), spell]));
  const asCalledHere = (id: string, name: string) => {
    const kind = [spells, ruleSet.prep.beasts].find((each) => each.id === id);
    return kind ? world.currentName(kind, name) : name;
  };
  return [...packOf(ruleSet)].flatMap(([key, builtIn]): SpellUpdate[] => {
    const [before, released] = [byKey.get(key), digests.get(key)?.split(',')];
    const latest = followRecord(ruleSet, spells, builtIn, asCalledHere);
    if (released) {
      return before ? updateOf(before, latest, (name) => released[releasedPack.fields.indexOf(name)] ?? '', world) : [];
    }
    return (before ?? world.find(spells, latest.name)) ? [] : [{ before, after: latest, changed: [], kept: [] }];
  });
}
