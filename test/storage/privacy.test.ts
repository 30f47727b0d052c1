import { chmodSync, closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUpCampaignFile, restoreCampaignFile } from '../../src/storage/index.ts';
import { startServer } from '../server/support.ts';
import { terminal } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { inFile, newFile, rename, titleIn } from './support.ts';

const modeOf = (path) => statSync(path).mode & 0o777;
const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const openToOthers = (paths) => paths.filter((path) => modeOf(path) & 0o077);
const openUp = (path) => chmodSync(path, statSync(path).isDirectory() ? 0o755 : 0o644);

describe.skipIf(process.platform === 'win32')('only the owner can read', () => {
  test('a new campaign, its journal and its backups', async () => {
    const path = await newFile();
    const backup = backUpCampaignFile(path);
    expect([path, backup, dirname(backup)].map(modeOf)).toEqual([0o600, 0o600, 0o700]);
    const journal = await inFile(path, (campaign) =>
      campaign.store.transaction(() => campaign.send(rename('Secret')) && modeOf(`${path}-journal`)),
    );
    expect(journal).toBe(0o600);
  });

  test.each([
    ['sound', () => {}],
    ['damaged', (path) => writeFileSync(path, 'scribble')],
    ['missing', (path) => rmSync(path)],
  ])('a %s campaign after a restore, and what was kept', async (_, spoil) => {
    const path = await newFile();
    const backup = backUpCampaignFile(path);
    within(dirname(path)).forEach(openUp);
    spoil(path);
    await restoreCampaignFile(path, backup);
    expect(openToOthers(within(dirname(path)))).toEqual([]);
  });

  test('an older campaign once it is opened, though its folder is left alone', async () => {
    const path = await newFile();
    backUpCampaignFile(path);
    [dirname(path), ...within(dirname(path))].forEach(openUp);
    await titleIn(path);
    expect([openToOthers(within(dirname(path))), modeOf(dirname(path))]).toEqual([[], 0o755]);
  });

  test.each([
    ['is closed if it holds only campaigns', [], 0o700],
    ['is left alone if it holds anything else', ['shopping.txt'], 0o755],
  ])("the server's campaigns, and their folder %s", async (_, others, mode) => {
    const dataDir = join(scratchFolder(), 'data');
    mkdirSync(dataDir);
    backUpCampaignFile(await newFile(dataDir));
    for (const name of others) writeFileSync(join(dataDir, name), 'milk');
    [dataDir, ...within(dataDir)].forEach(openUp);
    await startServer({ dataDir });
    expect([modeOf(dataDir), openToOthers(within(dataDir))]).toEqual([mode, others.map((name) => join(dataDir, name))]);
  });

  test('an export that is sent to a file', async () => {
    const shell = terminal();
    await newFile(shell.cwd);
    const path = shell.write('game.json', '');
    openUp(path);
    const file = openSync(path, 'w');
    expect(shell.run('export', { stdio: ['ignore', file, 'pipe'] }).status).toBe(0);
    closeSync(file);
    expect(modeOf(path)).toBe(0o600);
  });
});
