import { InputError } from '../../dice/index.ts';
import { quoted } from '../parse.ts';
import type { Creature, CreatureKinds, Named, RecordKind } from '../records.ts';
import { CREATURE } from '../text.ts';
import { isCreatureKind, namesOf, type World } from '../world.ts';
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
  const offered: Field['offered'] = (context) =>
    evaluate(options.offer, context) ?? namesOf(context.world.all(evaluate(kind, context)));
  const field = makeField<T>(label, options, {
    kind: 'choice',
    placeholder: 'name',
    read: (given, context) => context.world.get(evaluate(kind, context), asName(given)),
    write: ({ name }) => name,
    follow(name, follow, context) {
      const of = evaluate(kind, context);
      return follow(isCreatureKind(of, context.world) ? CREATURE : of.id, String(name), true);
    },
    shape(context) {
      const { world } = context;
      const of = evaluate(kind, context);
      const records = [...new Set(offered(context).flatMap((name) => world.find(of, name) ?? []))];
      return { kind: 'choice', of: of.id, choices: records.map((each) => choiceOf(of, each, world)) };
    },
  });
  return { ...field, offered };
}

const SIDE_LABELS = { party: 'Party', foe: 'Foes', neutral: 'Others' };

/** A caster or a figure, given by name. With `of`, it is typed as the rule set's. */
export function creature(label: string, options?: RecordOptions): Field<Creature>;
export function creature<T extends Creature>(
  label: string,
  options: RecordOptions & { of: CreatureKinds<T> },
): Field<T>;
export function creature(label: string, options: RecordOptions & { of?: CreatureKinds<Creature> } = {}) {
  return makeField<Creature>(label, options, {
    kind: 'choice',
    placeholder: 'name',
    read: (given, { world }) => world.creature(asName(given), options.of ?? world.ruleSet),
    write: ({ name }) => name,
    follow: (name, follow) => follow(CREATURE, String(name), true),
    shape(context) {
      const offered = evaluate(options.offer, context);
      const creatures = context.world.creatures().filter(({ name }) => offered?.includes(name) ?? true);
      const choices = creatures.map(({ name, side }) => ({ value: name, label: name, group: SIDE_LABELS[side] }));
      return { kind: 'choice', of: CREATURE, choices };
    },
  });
}
