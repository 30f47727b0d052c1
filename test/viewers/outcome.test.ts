import { expect, test } from 'vitest';
import { DISPLAY, player, seat, startScene } from './support.ts';

/** The outcome of one cast, as the GM, the caster's player and the display read it. The wording is the point here. */
async function outcomes(spell: object, targets: string[], rolled: number[]) {
  const campaign = await startScene({
    ruleset: 'wfrp2e',
    clock: { seconds: 0, round: 1 },
    spells: [{ name: 'Spell', castingNumber: 6, ...spell }],
    casters: [{ name: 'Ada', magic: 2, wounds: 10, spells: ['Spell'] }],
    figures: ['Orc', 'Ogre'].map((name) => ({ name, wounds: 12, profile: { t: 30, wp: 40 } })),
  });
  expect(seat(campaign).act('cast', { caster: 'Ada', spell: 'Spell', targets }, { rolled }).status).toBe('done');
  const viewers = [undefined, player('Sam', 'Ada'), DISPLAY];
  return viewers.map((viewer) => seat(campaign, viewer).table().log.at(-1));
}

const said = (entries) => entries.map(({ outcome }) => outcome);
const VOLLEY = { damage: 3, hits: 2 };
const SLEEP = { resist: 'wp', condition: 'asleep', duration: '2 rounds' };

// Damage 3 and a Toughness Bonus of 3 leave the die alone.
test('hits are added up, and only the GM reads the number', async () => {
  const entries = await outcomes(VOLLEY, ['Orc'], [4, 5, 2, 5]);
  expect(said(entries)).toEqual(['Orc loses 7 Wounds.', 'Orc is hurt.', 'Orc is hurt.']);
  expect(JSON.stringify(entries.slice(1))).not.toContain('"loss"');
});

test('everyone reads who is down', async () => {
  expect(said(await outcomes(VOLLEY, ['Orc'], [4, 5, 7, 5]))).toEqual([
    'Orc loses 12 Wounds and is down.',
    'Orc is down.',
    'Orc is down.',
  ]);
});

test.for([
  [[4, 5, 90, 90], 'Orc and Ogre are asleep for 2 rounds.'],
  [[4, 5, 90, 10], 'Orc is asleep for 2 rounds. Ogre resists.'],
  [[2, 3], 'Spell fails.'],
] as const)('with the dice %j, everyone reads: %s', async ([rolled, sentence]) => {
  expect(said(await outcomes(SLEEP, ['Orc', 'Ogre'], [...rolled]))).toEqual([sentence, sentence, sentence]);
});
