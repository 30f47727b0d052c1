import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openGameFile } from '../../src/library/node.ts';
import { checkCampaignFile } from '../../src/storage/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { publicNames } from './interface.ts';

const HERE = 'test/released';

test('no name that a released manual shows has left the interface', async () => {
  const released = readFileSync(`${HERE}/interface.txt`, 'utf8').trim().split('\n');
  const names = await publicNames();
  expect(released.filter((name) => !names.includes(name))).toEqual([]);
});

const frozen = readdirSync(HERE, { recursive: true }).filter((name) => name.endsWith('.spellwright'));

test('there is a frozen campaign of each of the five rule sets', () => {
  expect(frozen.filter((name) => name.startsWith('format-1'))).toHaveLength(5);
});

test.each(frozen)('%s opens whole, goes on, and is undone to its beginning', async (name) => {
  const { entries, sheets, firstSheets, cast } = JSON.parse(readFileSync(join(HERE, `${name}.json`), 'utf8'));
  const path = join(scratchFolder(), 'copy');
  copyFileSync(join(HERE, name), path);
  await checkCampaignFile(path);
  const game = await openGameFile(path);
  const sheetsNow = () => Object.fromEntries(Object.keys(sheets).map((caster) => [caster, game.sheet(caster)]));
  expect(game.log().map(({ headline }) => headline)).toEqual(entries);
  expect(sheetsNow()).toMatchObject(sheets);

  const [waiting] = game.waiting();
  const resumed = game.resume(waiting.id);
  // A Whent bolt waits for what the GM reads on their attack table.
  expect((resumed.need?.id === 'hits' ? game.resume(waiting.id, { answer: 5 }) : resumed).status).toBe('done');
  expect(game.do('pass-time', { days: 1, override: 'a rest' }).status).toBe('done');
  expect(
    game.do('cast', { ...cast, override: 'once more', ...(name.includes('whent') && { answers: { hits: 5 } }) }).status,
  ).toBe('done');

  for (let undone = 0; undone < 3; undone++) game.undo();
  expect(sheetsNow()).toMatchObject(sheets);
  while (game.undo().status === 'done');
  expect(sheetsNow()).toMatchObject(firstSheets);
  game.close();
});
