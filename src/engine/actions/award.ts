import { type Action, defineAction } from '../action.ts';
import type { Field } from '../fields/field.ts';
import { field } from '../fields/index.ts';
import type { BaseCaster } from '../records.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import { person, phrase } from '../text.ts';
import { listed } from '../words.ts';
import { namesOf, type World } from '../world.ts';

const LARGEST_AWARD = 1_000_000;

export function awardActions({ casters, awards = {} }: RuleSetDefinition): Action[] {
  const kinds = Object.entries(awards);
  if (kinds.length === 0) return [];
  const amountFields: Record<string, Field<number>> = Object.fromEntries(
    kinds.map(([id, { label, mayBeNegative }]) => [
      id,
      field.number(label, { default: 0, min: mayBeNegative ? -LARGEST_AWARD : 0, max: LARGEST_AWARD }),
    ]),
  );
  const party = (_: never, world: World) => namesOf(world.all(casters).filter(({ side }) => side === 'party'));
  const given = (input: object) =>
    kinds
      .map(([id, award]) => ({ award, amount: (input as Record<string, number>)[id] ?? 0 }))
      .filter(({ amount }) => amount !== 0);
  const inWords = (input: object) =>
    listed(given(input).map(({ award, amount }) => `${amount} ${award.label.toLowerCase()}`));

  return [
    defineAction({
      id: 'award',
      title: 'Give an award',
      summary: 'Gives each caster in the party, or each one named, the same award.',
      group: 'gm',
      fields: {
        ...amountFields,
        casters: field.list('To', field.record<BaseCaster>('Caster', casters), { default: party }),
        reason: field.text('For', { default: '' }),
      },
      plan(input, desk) {
        if (given(input).length === 0) desk.forbid('core.adjustment', 'There is nothing to award.', 'Give an amount.');
        if (input.casters.length === 0) desk.forbid('core.adjustment', 'There is nobody to award it to.');
        return { names: namesOf(input.casters), amounts: given(input) };
      },
      resolve({ names, amounts }, table) {
        for (const { award, amount } of amounts) {
          for (const name of names) {
            table.say(award.rule, phrase`${person(name)} earns ${amount} ${award.label.toLowerCase()}.`, { who: name });
            const change = award.give(table.get(casters, name), amount, table);
            table.update(casters, name, () => change);
          }
        }
        return {};
      },
      headline: (input) => phrase`Award: ${inWords(input)}${input.reason ? `, for ${input.reason}` : ''}`,
    }),
  ];
}
