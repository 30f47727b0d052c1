import { type Chooser, counted } from '../../../engine/index.ts';
import { type CastInput, mayAddIngredient, mayChannel, mayChooseDarkMagic } from './fields.ts';
import { mostDice } from './hand.ts';
import { stockFor } from './ingredients.ts';

const MOST_COMPARED = 10;

const AIDS = [
  { label: 'Unaided', input: { ingredient: false, channelling: false } },
  { label: 'With the ingredient', input: { ingredient: true, channelling: false } },
  { label: 'Channelling', input: { ingredient: false, channelling: true } },
  { label: 'Ingredient and channelling', input: { ingredient: true, channelling: true } },
];

export const CAST_CHOOSERS: readonly Chooser<CastInput>[] = [
  {
    title: 'How many dice?',
    field: 'dice',
    choosing: (dice) => `Rolling ${counted(Number(dice), 'die', 'dice')}`,
    risk: 'severeCurse',
    aim: 90,
    values: ({ caster }, world) =>
      Array.from({ length: Math.min(MOST_COMPARED, mostDice(caster, world)) }, (_, index) => index + 1),
    variants(cast, world) {
      const ingredient = mayAddIngredient(cast) && stockFor(cast.caster, cast.spell, world)?.left !== 0;
      return AIDS.filter(({ input }) => (ingredient || !input.ingredient) && (mayChannel(cast) || !input.channelling));
    },
  },
  {
    title: 'With Dark Magic?',
    field: 'darkMagic',
    optIn: true,
    choosing: (dark) => `Casting ${dark ? 'with' : 'without'} Dark Magic`,
    risk: 'severeCurse',
    values: (cast) => (mayChooseDarkMagic(cast) ? [false, true] : []),
  },
];
