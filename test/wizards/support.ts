import { play } from '../support/play.ts';
import { formIn } from '../support/reading.ts';

const SPELLS = [
  { name: 'Glow', category: 'electro-magnetism', level: 1, duration: '1 minute' },
  { name: 'Tug', category: 'force', level: 2 },
  { name: 'Shove', category: 'force', level: 3 },
  { name: 'Ward', category: 'force', level: 2, cost: 6 },
  { name: 'Dart', category: 'force', level: 1, attack: true, damage: 'd6', range: 'STD' },
  { name: 'Blast', category: 'force', level: 3, save: 'reflex', halfOnSave: true, damage: '2d6' },
  { name: 'Gloom', category: 'emotion', level: 1, save: 'will', duration: '2 rounds', modifiers: { saves: -2 } },
];

const ILSE = {
  name: 'Ilse',
  int: 2,
  arcaneKnowledge: 4,
  specialisations: { force: 3, emotion: 1, 'electro-magnetism': 1 },
  maxPowerPoints: 15,
};

const FIGURES = [
  { name: 'Orc', hitPoints: 8, rangedDefence: 14, saves: { reflex: 1, will: 2 } },
  { name: 'Rat', hitPoints: 2 },
];

/** A game around Ilse. `act`, `price` and `chances` are `do`, `plan` and `odds` with her as the caster. */
export async function ilse(changes = {}, { spells = [], casters = [], ...scene } = {}) {
  const game = await play({
    ruleset: 'wizards',
    spells: [...SPELLS, ...spells],
    casters: [{ ...ILSE, ...changes }, ...casters],
    figures: FIGURES,
    ...scene,
  });
  return Object.assign(game, {
    act: (action, fields = {}) => game.do(action, { caster: 'Ilse', ...fields }),
    price: (action, fields = {}) => game.plan(action, { caster: 'Ilse', ...fields }),
    chances: (action, fields = {}) => game.odds(action, { caster: 'Ilse', ...fields }).odds,
    adjust: (field, to, more = {}) => game.do('adjust', { target: 'Ilse', field, to, ...more }),
    wait: (span) => game.do('pass-time', span),
    her: () => game.sheet('Ilse'),
    form: (action, input = {}) => formIn(game.world, action, input, 'Ilse'),
    /** Plays an action as far as its first question, and returns that. */
    question: (action, input = {}, rolled = []) =>
      game.send({ type: 'act', action, input, rolled, ask: true, wait: false }).need,
  });
}

/** What a report says has happened, each line after whom it is about and its tone: `[Orc bad] Orc takes 3 damage.` */
export const news = ({ lines }) =>
  lines
    .filter(({ planned, roll, rule }) => !planned && !roll && rule !== 'core.steps')
    .map(({ who, tone, text }) => `[${[who, tone].filter(Boolean).join(' ')}] ${text}`);

/** What is told to a player who may not see the numbers. */
export const hearsay = ({ lines }) => lines.flatMap(({ told }) => told ?? []);

export const rollsIn = ({ lines }) =>
  lines.filter(({ roll }) => roll).map(({ text, who, roll }) => ({ label: text, who, ...roll }));

export const sumText = (reasons) => reasons.map(({ label, value }) => `${label} = ${value}`).join(', ');

/** A plan's numbers as a preview shows them, by id: `Cost: 3 PP (Level 3 = 3)`. */
export const preview = ({ amounts }) =>
  Object.fromEntries(
    amounts.map(({ id, label, value, unit, reasons }) => [
      id,
      `${label}: ${value}${unit ? ` ${unit}` : ''}${reasons ? ` (${sumText(reasons)})` : ''}`,
    ]),
  );

export const whyNot = ({ refusals }) => refusals.map(({ reason, fix }) => (fix ? `${reason} ${fix}` : reason));

export const numbered = (count) => Array.from({ length: count }, (_, index) => `Old ${index + 1}`);

export const oldSpells = (count) => numbered(count).map((name) => ({ name, category: 'force', level: 1 }));
