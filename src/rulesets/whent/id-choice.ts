import type { FieldOptions } from '../../engine/fields/field.ts';
import { type Field, field, type World } from '../../engine/index.ts';
import { choicesOf, followTyped, idOf } from './ids.ts';

/** A choice of arts, skills or planes, which may be typed as a sheet would take them: `divine-St. Cuthbert`. */
export function idChoice<Input>(
  label: string,
  ids: (input: Input, world: World) => readonly string[],
  options: FieldOptions<string> & { readonly offer?: (input: Input) => readonly string[] } = {},
): Field<string> {
  const choice = field.choice(label, (input: Input, world: World) => choicesOf([...new Set(ids(input, world))]), {
    ...options,
    mentions: followTyped,
  });
  return { ...choice, read: (given, context) => choice.read(typeof given === 'string' ? idOf(given) : given, context) };
}
