import { expect, test } from 'vitest';
import { gameWith } from '../effects/support.ts';
import { importInto, spellIn } from './support.ts';

const STEPS = [{ step: 'effect', conditions: ['stunned'] }];

test.each([
  ['a.csv', 'Name,Page,Duration\nSpell,7,1 hour'],
  ['a.json', '[{ "Name": "Spell", "pg": 7, "duration": "1 hour", "steps": null }]'],
  ['a.yaml', 'spells: [{ name: Spell, page: 7, duration: 1 hour }]'],
])("%s keeps a spell's steps, and adds no short field beside them", async (name, text) => {
  const game = gameWith({ steps: STEPS });
  const before = spellIn(game, 'Spell');
  expect(await importInto(game, name, text)).toMatchObject({
    acting: 1,
    findings: [{ code: 'field-kept', field: 'duration' }],
  });
  expect(spellIn(game, 'Spell')).toEqual({ ...before, page: 7 });
});

test('a short field that a spell with steps already has can be changed', async () => {
  const game = gameWith({ steps: STEPS, duration: '1 round' });
  await importInto(game, 'a.csv', 'Name,Duration\nSpell,1 hour');
  expect(spellIn(game, 'Spell')).toMatchObject({ duration: '1 hour', steps: [{ step: 'effect' }] });
});
