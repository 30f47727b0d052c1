import type { Step } from '../../../../engine/index.ts';

/** The undead that instability destroys outright. */
export const BRITTLE = ['skeleton', 'zombie'];

const SPARED = ['stable'];

const RESULTS: Step = {
  step: 'table',
  name: 'Result of instability',
  dice: 'D6',
  except: [...SPARED, 'elemental'],
  rows: [
    { upTo: 1, steps: [{ step: 'effect', conditions: ['fading', 'stupid'] }] },
    {
      upTo: 2,
      steps: [
        { step: 'effect', conditions: ['fading'], traits: ['immune-ordinary'], note: 'Any magical hit dispels it.' },
      ],
    },
    { steps: [{ step: 'note', text: 'The GM reads this result from the table of instability.' }] },
  ],
};

/** One bout of instability. An elemental loses a round to its first, and is destroyed by its second. */
export const INSTABILITY: Step[] = [
  { step: 'remove', what: 'creature', only: [...BRITTLE, 'shaken'], except: SPARED },
  { step: 'effect', name: 'Shaken', only: ['elemental'], except: SPARED, traits: ['shaken'] },
  {
    step: 'effect',
    name: 'Unstable',
    only: ['elemental'],
    except: SPARED,
    conditions: ['stunned'],
    duration: '1 round',
  },
  RESULTS,
  { step: 'remove', what: 'effects', conditions: SPARED, only: SPARED },
];

export const INSTABILITY_ON_A_SIX: Step[] = [
  {
    step: 'table',
    name: 'Instability, on a 6',
    dice: 'D6',
    rows: [
      { upTo: 5, steps: [] },
      { name: 'instability', steps: INSTABILITY },
    ],
  },
];
