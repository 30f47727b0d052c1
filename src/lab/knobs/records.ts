import { changesSetting } from '../../engine/actions/adjustments.ts';
import { editedRecord } from '../../engine/actions/editing.ts';
import { sameName } from '../../engine/names.ts';
import { valueAt } from '../../engine/nested.ts';
import { jsonSchemaOf } from '../../engine/parse.ts';
import type { Named, RecordKind } from '../../engine/records.ts';
import { labelOf, labelOfKey } from '../../engine/words.ts';
import { World, withChanges } from '../../engine/world.ts';
import { intentsIn, type Trial } from '../trial.ts';
import { type Knob, numbersFrom } from './knob.ts';

interface Found {
  readonly kind: RecordKind;
  readonly record: Named;
}

/** What the engine keeps for itself, which nobody would want to chart. */
const BOOKKEEPING = ['effects', 'projects', 'activity', 'hidden', 'page'];

/** The records that a word stands for: those that a field names, such as `caster` or `targets`, or one by its name. */
function recordsCalled({ ruleSet, source, question }: Trial, word: string): Found[] {
  const world = new World(ruleSet, source);
  const inputs = [
    ...intentsIn(question).map(({ input }) => input),
    'caster' in question ? { caster: question.caster } : {},
  ];
  const given = inputs.flatMap((input = {}) => Object.entries(input).find(([name]) => sameName(name, word))?.[1] ?? []);
  const kinds = sameName(word, ruleSet.spells.id) ? [ruleSet.spells] : ruleSet.kinds;
  const named = (name: string): Found[] =>
    kinds
      .flatMap((kind) => {
        const record = world.find(kind, name);
        return record ? [{ kind, record }] : [];
      })
      .slice(0, 1);
  const orListed = (name: string) => (named(name).length > 0 ? named(name) : name.split(',').flatMap(named));
  return given.length > 0 ? [...new Set(given.map(String))].flatMap(orListed) : named(word);
}

/** The knob for one stored value, such as `caster.profile.wp`, `targets.wounds` or `Fire Ball.cost`. */
export function recordKnob(trial: Trial, name: string): Knob | undefined {
  const parts = name.split('.');
  // A name may itself hold a full stop.
  const cut = parts.findIndex(
    (_, index) => index > 0 && recordsCalled(trial, parts.slice(0, index).join('.')).length > 0,
  );
  if (cut < 0) return undefined;
  const owner = parts.slice(0, cut).join('.');
  const path = parts.slice(cut);
  const [first, ...others] = recordsCalled(trial, owner);
  const group = others.length > 0 || !first ? labelOf(owner) : first.record.name;
  const current = valueAt(first?.record, path);
  return {
    name,
    group,
    label: `${group}: ${pathLabel(first?.record, path)}`,
    current,
    offers: valuesAround(current),
    ofRecord: true,
    turn(before, value) {
      const edited = recordsCalled(before, owner).map(
        ({ kind, record }) =>
          [kind.keyOf(record.name), editedRecord(kind, record, changesSetting(record, path, value))] as const,
      );
      return { ...before, source: withChanges(before.source, new Map(edited), before.ruleSet) };
    },
  };
}

/** A knob for each number and switch of the records that the question names. */
export function recordKnobs(trial: Trial): Knob[] {
  const fields = intentsIn(trial.question).flatMap(({ input = {} }) => Object.keys(input));
  return [...new Set(['caster', ...fields])].flatMap((owner) => {
    const [found] = recordsCalled(trial, owner);
    const paths = (found ? chartable(found) : []).flatMap(([key, value]) => pathsIn(value, key));
    return paths.flatMap((path) => recordKnob(trial, `${owner}.${path}`) ?? []);
  });
}

/** A record's fields, without those that the engine or the rule set keeps for itself. */
function chartable({ kind, record }: Found): [string, unknown][] {
  const schema = jsonSchemaOf(kind.schema);
  const isKept = (key: string) => BOOKKEEPING.includes(key) || valueAt(schema, ['properties', key, 'managed']) === true;
  return Object.entries(record).filter(([key]) => !isKept(key));
}

function pathsIn(value: unknown, path: string): string[] {
  if (typeof value === 'number' || typeof value === 'boolean') return [path];
  return value instanceof Object
    ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`))
    : [];
}

/** `profile.wp` reads as `WP`, and an item of a list goes by its first text: `forming healing ranks`. */
function pathLabel(record: Named | undefined, path: readonly string[]): string {
  if (path[0] === 'profile') return path.slice(1).map(labelOfKey).join(' ');
  const words = path.map((key, index) => {
    if (!/^\d+$/.test(key)) return key.length <= 2 ? key.toUpperCase() : labelOf(key).toLowerCase();
    const item = valueAt(record, path.slice(0, index + 1));
    return Object.values(item ?? {}).find((value) => typeof value === 'string') ?? key;
  });
  return words.join(' ');
}

function valuesAround(current: unknown): unknown[] {
  if (typeof current === 'boolean') return [false, true];
  if (typeof current !== 'number') return [];
  const step = Math.abs(current) >= 25 ? 5 : 1;
  return numbersFrom(current - 5 * step, current + 5 * step, step).filter(
    (value) => value >= Math.min(1, current) || current < 0,
  );
}
