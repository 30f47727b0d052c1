import { InputError } from '../../dice/index.ts';
import { quoted } from '../parse.ts';
import type { Creature, Named, RecordKind } from '../records.ts';
import type { World } from '../world.ts';
import { type Choice, type Dynamic, evaluate, type Field, type FieldOptions, makeField } from './field.ts';

interface RecordOptions extends FieldOptions<string> {
  /** The names that a form offers now, such as the spells that a caster knows. The plan refuses the others. */
  readonly offer?: Dynamic<readonly string[]>;
}

function asName(given: unknown): string {
  if (typeof given === 'object') throw new InputError(`Expected a name, not ${quoted(given)}.`);
  return String(given);
}

function choiceOf(kind: RecordKind, { name }: Named, world: World): Choice {
  const { spells } = world.ruleSet;
  const view = kind.id === spells.id ? world.ruleSet.viewSpell(world.get(spells, name), world) : undefined;
  return { value: name, label: name, detail: view?.brief, group: view?.group };
}

/** A caster, a spell or any other record, given by name. */
export function record<T extends Named>(
  label: string,
  kind: Dynamic<RecordKind<T>>,
  options: RecordOptions = {},
): Field<T> {
  return makeField<T>(label, options, {
    kind: 'choice',
    placeholder: 'name',
    read(given, context) {
      const of = evaluate(kind, context);
      const found = context.world.get(of, asName(given));
      context.named?.add(of.keyOf(found.name));
      return found;
    },
    write: ({ name }) => name,
    shape(context) {
      const { world } = context;
      const of = evaluate(kind, context);
      const offered = evaluate(options.offer, context)?.flatMap((name) => world.find(of, name) ?? []);
      const records = offered ? [...new Set(offered)] : world.all(of);
      return { kind: 'choice', of: of.id, choices: records.map((each) => choiceOf(of, each, world)) };
    },
  });
}

const SIDE_LABELS = { party: 'Party', foe: 'Foes', neutral: 'Others' };

/** A caster or a figure, given by name. `T` is the rule set's caster or figure. */
export function creature<T extends Creature = Creature>(label: string, options: RecordOptions = {}): Field<T> {
  return makeField<T>(label, options, {
    kind: 'choice',
    placeholder: 'name',
    read(given, { world, named }) {
      const found = world.creature(asName(given));
      named?.add((world.kindOfCreature(found.name) ?? world.ruleSet.figures).keyOf(found.name));
      return found as T;
    },
    write: ({ name }) => name,
    shape(context) {
      const offered = evaluate(options.offer, context);
      const creatures = context.world.creatures().filter(({ name }) => offered?.includes(name) ?? true);
      const choices = creatures.map(({ name, side }) => ({ value: name, label: name, group: SIDE_LABELS[side] }));
      return { kind: 'choice', of: 'creature', choices };
    },
  });
}
