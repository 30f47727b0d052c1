import { InputError } from '../../dice/index.ts';
import { suggest } from '../names.ts';
import { quoted } from '../parse.ts';
import type { Named, RecordKind } from '../records.ts';
import { referredToAs } from '../renaming.ts';
import { labelOf, listed } from '../words.ts';
import { namesOf } from '../world.ts';
import { type FieldContext, makeField, optional } from './field.ts';
import { choice } from './simple.ts';

/** The fields `kind` and `name`, which pick a record of one of several kinds. */
export function anyRecordFields(kinds: readonly RecordKind[]) {
  const searched = ({ input }: FieldContext) => kinds.filter(({ id }) => (input.kind ?? id) === id);
  const holdersOf = (name: string, context: FieldContext) => {
    const holders = searched(context).filter((kind) => context.world.find(kind, name));
    // Starting an encounter names its map after it, so the two often share a name.
    return holders.some(({ id }) => id === 'encounter') ? holders.filter(({ id }) => id !== 'map') : holders;
  };
  const ids = kinds.map(({ id }) => id);
  const name = makeField<{ readonly kind: RecordKind; readonly record: Named }>(
    'Which',
    {},
    {
      kind: 'choice',
      placeholder: 'name',
      read(given, context) {
        if (typeof given === 'object') throw new InputError(`Expected a name, not ${quoted(given)}.`);
        const [wanted, { world }] = [String(given), context];
        const holders = holdersOf(wanted, context);
        const [kind, another] = holders;
        if (kind && !another) return { kind, record: world.get(kind, wanted) };
        if (kind)
          throw new InputError(`Several kinds have that name: ${listed(holders.map(({ id }) => id))}. Say which kind.`);
        const all = searched(context).flatMap((each) => namesOf(world.all(each)));
        throw new InputError(
          `There is ${context.input.kind ? `no ${context.input.kind}` : 'nothing'} called "${wanted}". ${suggest(wanted, all)}`,
        );
      },
      write: ({ record }) => record.name,
      follow(written, follow, context) {
        const [kind] = holdersOf(String(written), context);
        return kind ? follow(referredToAs(kind), String(written), true) : written;
      },
      shape: (context) => ({
        kind: 'choice',
        choices: searched(context).flatMap((kind) =>
          namesOf(context.world.all(kind)).map((each) => ({ value: each, label: each, group: labelOf(kind.id) })),
        ),
      }),
    },
  );
  return {
    kind: optional(choice('Kind', ids, { advanced: true, help: 'Needed only where two kinds share the name.' })),
    name,
  };
}
