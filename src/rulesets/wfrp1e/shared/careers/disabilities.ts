import * as z from 'zod';
import { bandFields, defineTable, idSchema, type Modifier, shown } from '../../../../engine/index.ts';

export const LAST_STAGE = 3;

export const disabilitySchema = z.strictObject({
  name: idSchema,
  stage: z.int().min(1).max(LAST_STAGE).default(1),
  /** Seconds on the campaign's clock. */
  worsensAt: z.int().optional().meta({ managed: true }),
});

export type Disability = z.output<typeof disabilitySchema>;

/** What each stage means, for the disabilities that grow worse. */
const STAGES = new Map<string, readonly string[]>([
  [
    'allergy',
    [
      'On contact: −5 WS, I, Dex, Ld, Cl and WP.',
      'Within 5 feet: −10 WS, I, Dex, Ld, Cl and WP.',
      'Within 10 feet: −10 WS, I, Dex, Ld, Cl and WP, −5 BS and Fel, −1 S and T.',
    ],
  ],
  ['animal-aversion', ['Animals keep away.', 'Animals are afraid.', 'Animals attack.']],
  ['cadaverous-appearance', ['Fel −5.', 'Fel −10.', 'Fel −20.']],
  ['nocturnal-lifestyle', []],
  ['palsy', ['Fits.', 'Worse fits.', 'Fits stop all movement and speech.']],
  ['unpleasant-odour', ['Needs perfume daily.', 'Needs perfume hourly.', 'Needs perfume every 10 turns.']],
]);

export function hasStages(name: string): boolean {
  return STAGES.has(name);
}

export function effectOfDisability({ name, stage }: Disability): string {
  return STAGES.get(name)?.[stage - 1] ?? 'The GM decides what it does.';
}

const CADAVEROUS_FEL = [-5, -10, -20];

/** What disabilities do to Fel, the only characteristic that one lowers at all times. */
export function disabilityModifiers(disabilities: readonly Disability[]): Modifier[] {
  return disabilities
    .filter(({ name }) => name === 'cadaverous-appearance')
    .map(({ stage }) => ({
      label: 'Cadaverous appearance',
      value: CADAVEROUS_FEL[stage - 1] ?? 0,
      rule: 'wfrp1e.base.disabilities',
    }));
}

/** The top of each band, for Daemonologists, Necromancers and other Evil or Chaotic magicians. 0 is no band. */
const BANDS = {
  allergy: [9, 12, 14],
  'animal-aversion': [18, 25, 28],
  'cadaverous-appearance': [0, 0, 31],
  disfigurement: [30, 35, 35],
  insanity: [40, 43, 46],
  'nocturnal-lifestyle': [51, 58, 55],
  palsy: [60, 69, 69],
  'strength-loss': [66, 0, 77],
  'toughness-loss': [73, 77, 85],
  transformation: [80, 0, 87],
  'unpleasant-odour': [92, 92, 94],
  'wound-loss': [100, 100, 100],
};

function disabilityTable(id: string, whose: string, column: number) {
  return defineTable({
    id,
    title: `Disabilities of ${whose}`,
    summary: 'A D100 table.',
    rule: 'wfrp1e.base.disabilities',
    row: z.strictObject(shown({ ...bandFields, name: idSchema })),
    rows: Object.entries(BANDS)
      .map(([name, tops]) => ({ name, upTo: tops[column] }))
      .filter(({ upTo }) => upTo !== 0),
  });
}

export const DISABILITY_TABLES = {
  daemonologist: disabilityTable('daemonologistDisabilities', 'Daemonologists', 0),
  necromancer: disabilityTable('necromancerDisabilities', 'Necromancers', 1),
  evil: disabilityTable('evilDisabilities', 'Evil and Chaotic magicians', 2),
};
