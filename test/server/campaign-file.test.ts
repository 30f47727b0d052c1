import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MEDIA_TYPE } from '../../src/storage/file-names.ts';
import { checkCampaignFile } from '../../src/storage/index.ts';
import { startServer } from './support.ts';

const RELEASED = 'test/released/format-1/wizards.spellwright';

test('a campaign file is restored like a download, and a damaged one leaves nothing behind', async () => {
  const { gmAt, dataDir } = await startServer();
  const restore = (bytes) => gmAt().call('POST', '/api/restore', bytes, { 'content-type': MEDIA_TYPE });
  const file = readFileSync(RELEASED);
  const before = readdirSync(dataDir);
  for (const spoilt of [file.subarray(0, 50), file.subarray(0, -100), Buffer.from(file).fill(0xff, 4096)]) {
    expect((await restore(spoilt)).status).toBe(400);
  }
  expect(readdirSync(dataDir)).toEqual(before);

  const { id } = (await restore(file)).json;
  const made = await checkCampaignFile(join(dataDir, `${id}.spellwright`));
  expect(made).toEqual(await checkCampaignFile(RELEASED));
});

test('a file whose list of tables is damaged is named as unreadable, and the others are listed', async () => {
  const { gmAt, dataDir } = await startServer();
  const path = join(dataDir, 'whent-sample.spellwright');
  writeFileSync(path, readFileSync(path).fill(0xff, 4096));
  const { campaigns, unreadable } = await gmAt().get('/api/campaigns');
  expect([campaigns.length, unreadable.map(({ file }) => file)]).toEqual([4, ['whent-sample.spellwright']]);
});
