import { InputError } from '../../dice/index.ts';
import type { Effect } from '../lasting.ts';
import { sameName, suggest } from '../names.ts';
import { quoted } from '../parse.ts';
import { effectTerm } from '../time/effects.ts';
import { namesOf } from '../world.ts';
import { type Dynamic, evaluate, type Field, makeField } from './field.ts';

interface EffectsMeant {
  readonly given: string;
  /** The one with that id, or else all of that name, beginning with those spelt just so. */
  readonly candidates: readonly [Effect, ...Effect[]];
}

/** One of a creature's effects, given by its id, its name or its spell. */
export function effectField(among: Dynamic<readonly Effect[]>): Field<EffectsMeant> {
  return makeField<EffectsMeant>(
    'Effect',
    {},
    {
      kind: 'choice',
      placeholder: 'name',
      read(given, context) {
        const effects = evaluate(among, context);
        const text = typeof given === 'object' ? quoted(given) : String(given);
        const withId = effects.filter(({ id }) => id === text);
        const named = effects
          .filter(({ name }) => sameName(name, text))
          .sort((a, b) => Number(b.name === text) - Number(a.name === text));
        const ofSpell = effects.filter(({ spell }) => spell !== undefined && sameName(spell, text));
        const [first, ...others] = [withId, named, ofSpell].find((found) => found.length > 0) ?? [];
        if (first) return { given: text, candidates: [first, ...others] };
        throw new InputError(`There is no effect ${quoted(given)} there now. ${suggest(text, namesOf(effects))}`);
      },
      write: ({ given }) => given,
      shape(context) {
        const effects = evaluate(among, context);
        const choices = effects.map((effect) => {
          const { id, name } = effect;
          const isAlone = effects.every((other) => other === effect || !sameName(other.name, name));
          return isAlone || !id
            ? { value: name, label: name }
            : { value: id, label: name, detail: effectTerm(effect, context.world) };
        });
        return { kind: 'choice', choices };
      },
    },
  );
}
