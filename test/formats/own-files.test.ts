import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { importInto, preview } from './support.ts';

test('a caster or a spell in a file of its own is known by its fields', async () => {
  const caster = await preview('wfrp2e', 'gerd.yaml', 'name: Gerd\nmagic: 3\n');
  expect([caster.casters, caster.spells]).toMatchObject([[{ name: 'Gerd', magic: 3 }], []]);
  const spells = await preview('wfrp2e', 'pasted text', '[{ "name": "Flare", "castingNumber": 15 }]');
  expect([spells.casters, spells.spells]).toEqual([[], [{ name: 'Flare', castingNumber: 15 }]]);
  await expect(preview('wfrp2e', 'a.yaml', 'name: Who')).rejects.toThrow('under "casters:" or "spells:"');
});

test('a spell that a caster has but nobody describes becomes a placeholder', async () => {
  for (const ruleset of ['wfrp1e', 'magick', 'wizards', 'wfrp2e', 'whent']) {
    const { spells, warnings } = await preview(ruleset, 'a.yaml', 'casters: [{ name: Ada, spells: [Lost Art] }]');
    expect([spells, warnings]).toMatchObject([[{ name: 'Lost Art' }], [expect.stringContaining('placeholder')]]);
  }
});

test.each([
  [
    'spells:\n  - { name: A, castingNumber: 3 }\n  - name: B\n    castingNumbr: 4\n',
    'line 4, column 5: spells[1].castingNumbr',
  ],
  ['{\n  "casters": [\n    { "name": "A", "magic": "lots" }\n  ]\n}', 'line 3, column 20: casters[0].magic'],
  ['ruleset: whent\nspells: []', 'This file is for whent, and the campaign uses wfrp2e'],
  ['options: { nonesuch: 1 }', 'line 1, column 12: options.nonesuch'],
  ['{ "spellwright": "campaign" }', 'This is a whole campaign'],
  ['spells: []', 'There is nothing to import'],
])('a fault stops the whole import, and names its place: %#', async (text, message) => {
  const game = await play({ ruleset: 'wfrp2e' });
  await expect(importInto(game, 'a.yaml', text)).rejects.toThrow(message);
  expect(game.campaign.log()).toEqual([]);
});

const PNG = 'iVBORw0KGgo=';
const MAP = JSON.stringify({
  resolution: { map_origin: { x: 1, y: 1 }, map_size: { x: 4, y: 3 } },
  line_of_sight: [
    [
      { x: 1, y: 1 },
      { x: 3, y: 1 },
    ],
  ],
  portals: [
    {
      bounds: [
        { x: 3, y: 1 },
        { x: 4, y: 1 },
      ],
      closed: true,
    },
  ],
  image: PNG,
});

test('a map comes in with its walls, doors and picture, which is stored once', async () => {
  const game = await play({ ruleset: 'wfrp2e' });
  const { changes } = await importInto(game, 'crypt.dd2vtt', MAP);
  expect(changes).toEqual([{ kind: 'map', name: 'The map', effect: 'new', detail: '1 wall, 1 door, a picture' }]);
  await importInto(game, 'crypt.dd2vtt', MAP);
  const [board] = game.campaign.source().list('board');
  expect(board).toMatchObject({
    width: 4,
    walls: [
      [
        [0, 0],
        [2, 0],
      ],
    ],
    doors: [{ open: false }],
  });
  expect(Object.keys(game.campaign.store.dump().pictures)).toEqual([board.picture.hash]);
  await expect(preview('wizards', 'crypt.dd2vtt', MAP)).rejects.toThrow('played without one');
});

test("a caster with the name of one of the campaign's figures is refused, and the message says so", async () => {
  const game = await play({ ruleset: 'wfrp2e', figures: [{ name: 'Rat' }] });
  await expect(importInto(game, 'a.yaml', 'casters: [{ name: Rat }]')).rejects.toThrow(
    'already has a figure called "Rat"',
  );
});
