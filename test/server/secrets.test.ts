import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DART, FIGHT } from '../core/fight.ts';
import { startServer } from './support.ts';

beforeAll(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());

/** A wall runs down the map, with a shut door in it. The party is to its left. */
const sceneWith = (door) => ({
  ...FIGHT,
  map: {
    walls: [
      [
        [15, 0],
        [15, 9],
      ],
      [
        [15, 10],
        [15, 20],
      ],
    ],
    doors: [{ name: door, from: [15, 9], to: [15, 10] }],
    figures: { Gerd: [1, 1], Ada: [1, 3], Orc: [4, 1], Rat: [25, 5] },
  },
});

/** Each takes one of two words, and does all that it does in the open the same with either. */
const SECRETS = {
  "an effect's note": (word) => [['add-effect', { name: 'Chilled', targets: ['Gerd', 'Ada'], note: word }]],
  "an adjustment's note": (word) => [['adjust', { target: 'Gerd', field: 'wounds', by: -1, note: word }]],
  'the notes on a spell that the party knows': (word) => [['edit-spell', { name: 'Dart', data: { notes: word } }]],
  'a spell that none of the party knows': (word) => [
    ['add-spell', { data: { name: word, castingNumber: word.length } }],
  ],
  'a foe behind a wall': (word) => [
    ['rename', { name: 'Rat', to: word }],
    ['place', { figure: word, at: [20, word.length] }],
  ],
  'a hidden foe under the template': (word) => [
    ['add-figures', { name: word, data: { hidden: true, wounds: 20 } }],
    ['place', { figure: word, at: word === 'Doom' ? [8, 8] : [2, 18] }],
  ],
  'an unsensed wind': (word) => [['set-winds', { name: word, perDie: word === 'Doom' ? 1 : 2 }]],
  "a door's name": () => [],
};

/** The body of every route that a player or a display may call. */
async function bytesSeen(word, steps, door = 'Door') {
  const gm = await (await startServer()).restore(sceneWith(door));
  const [sam, display] = [await gm.invite('Sam', ['Gerd']), await gm.invite('Television')];
  for (const [action, input] of steps(word)) expect((await gm.act(action, input)).status, action).toBe('done');
  const burst = { spell: 'Burst', dice: 2, centre: [8, 8] };
  const posts = [
    ...[DART, burst, {}, { spell: 'Dom' }, { ...DART, targets: ['Dom'] }].map((input) => [
      '/preview',
      { action: 'cast', input, consequences: true },
    ]),
    ['/preview', { action: 'learn' }],
    ['/lookups/area', { area: 'large', centre: [20, 5] }],
    ['/lookups/area', { area: 'small', centre: [8, 8] }],
    ['/commands', { type: 'act', action: 'cast', input: burst, rolled: [6] }],
  ];
  const seen = [];
  for (const [path, body] of posts) seen.push((await sam.call('POST', path, body)).text);
  const [{ pending }] = (await sam.get('/table')).waiting;
  seen.push((await sam.call('POST', '/commands', { type: 'resume', pending, rolled: [4] })).text);
  const gets = [
    '/api/me',
    '/table',
    '/log',
    '/log?search=doom',
    '/log?who=Doom',
    '/recap',
    '/map',
    '/rules',
    '/spells',
  ];
  for (const viewer of [sam, display]) {
    for (const path of [...gets, '/house-rules', '/sheets/Gerd', '/sheets/Dom']) {
      seen.push((await viewer.call('GET', path)).text);
    }
    const stream = await viewer.events();
    seen.push(JSON.stringify(await stream.next()));
    stream.close();
  }
  return seen.flatMap((text) => text.split('},'));
}

test.each(Object.keys(SECRETS))("a player's bytes on every route do not depend on %s", async (name) => {
  const seenWith = (word) => bytesSeen(word, SECRETS[name], name === "a door's name" ? word : undefined);
  expect(await seenWith('Doom')).toEqual(await seenWith('Gloaming'));
});

const SHOWN = {
  'a spell that none of the party knows': (word) => ['show', { name: word }],
  'a foe behind a wall': (word) => ['show', { name: word }],
  'the notes on a spell that the party knows': () => ['show-notes', { name: 'Dart' }],
  "an effect's note": () => ['show-effect-note', { target: 'Gerd', effect: 'Chilled' }],
};

test.each(Object.keys(SHOWN))('one action shows %s', async (name) => {
  const seen = await bytesSeen('Gloaming', (word) => [...SECRETS[name](word), SHOWN[name](word)]);
  expect(seen.join()).toContain('Gloaming');
});
