// What players read in place of a name that they do not know.
import { type Effect, effectsSchema } from '../engine/lasting.ts';
import { sameName } from '../engine/names.ts';
import { packOf } from '../engine/pack.ts';
import { isBuiltInBeast } from '../engine/prep/bestiary.ts';
import { type Creature, type Named, REPLACED_TABLES, type RecordKind } from '../engine/records.ts';
import { type Follow, followIn } from '../engine/references.ts';
import { followRecord } from '../engine/renaming.ts';
import { CREATURE } from '../engine/text.ts';
import { turnOrder } from '../engine/time/turns.ts';
import { isCreatureKind, type World } from '../engine/world.ts';
import type { Knowledge } from './knowledge.ts';

export const SOMEONE = 'someone';
export const A_SPELL = 'a spell';
export const SOMETHING = 'something';

/** A record that players get, with a stand-in for each name in it that is the GM's alone. */
export function withoutSecretNames<T extends Named>(
  truth: World,
  knowledge: Knowledge,
  kind: RecordKind,
  record: T,
): T {
  const { ruleSet } = truth;
  const isCreature = isCreatureKind(kind, truth);
  const isOpenSpell = (name: string) =>
    packOf(ruleSet).has(ruleSet.spells.keyOf(name)) || knowledge.knowsSpell(name) || sameName(name, record.name);
  const follow: Follow = (of, name, _required, _standsFor, isMet) => {
    // A sheet may name someone who never had a record, such as a trainer. A stand-in would tell that they now have one.
    if (of === CREATURE) {
      const isUnseen = truth.kindOfCreature(name) && !knowledge.sees(name);
      return isUnseen && !(isMet && hasFirstName(name, truth)) ? SOMEONE : name;
    }
    // A character has met each spell that their sheet names.
    if (of === ruleSet.spells.id) return isCreature || isOpenSpell(name) ? name : A_SPELL;
    // A spell that players know says what it summons.
    if (of === ruleSet.prep.beasts.id)
      return kind !== REPLACED_TABLES || isBuiltInBeast(ruleSet, name) ? name : SOMETHING;
    return ruleSet.kinds.some(({ id, secret }) => id === of && secret) ? SOMETHING : name;
  };
  if (!isCreature) return followRecord(ruleSet, kind, record, follow);
  const timed = withTurnsSeen(record as T & Creature, truth, knowledge);
  return withoutTheGone(followRecord(ruleSet, kind, timed, follow), knowledge);
}

/** A name that was given while its bearer was hidden may be a secret. */
function hasFirstName(name: string, truth: World): boolean {
  const kind = truth.kindOfCreature(name);
  return kind !== undefined && truth.keyOf(kind, name).replace(/#\d+$/, '') === kind.keyOf(name);
}

/** The turn of someone unseen seems to be the start of the next one that is seen, or else the end of the last. */
function withTurnsSeen<T extends Creature>(creature: T, truth: World, knowledge: Knowledge): T {
  const isUnseen = ({ endsOnTurn }: Effect) => endsOnTurn !== undefined && !knowledge.sees(endsOnTurn.of);
  if (!creature.effects.some(isUnseen)) return creature;
  const order = turnOrder(truth) ?? [];
  const seen = order.filter((name) => knowledge.sees(name));
  const seeming = (of = ''): Effect['endsOnTurn'] => {
    const [next, last] = [seen.find((name) => order.indexOf(name) > order.indexOf(of)), seen.at(-1)];
    if (next !== undefined && order.includes(of)) return { of: next, at: 'start' };
    return last === undefined ? undefined : { of: last, at: 'end' };
  };
  const effects = creature.effects.map((each) =>
    isUnseen(each) ? { ...each, endsOnTurn: seeming(each.endsOnTurn?.of) } : each,
  );
  return { ...creature, effects };
}

/** Someone who has been removed or benched may have been hidden until then, so an effect no longer names them. */
function withoutTheGone<T extends Creature>(creature: T, knowledge: Knowledge): T {
  const effects = followIn(effectsSchema, creature.effects, (of, name) =>
    of === CREATURE && !knowledge.sees(name) ? SOMEONE : name,
  );
  return effects === creature.effects ? creature : { ...creature, effects };
}
