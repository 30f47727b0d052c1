import { randomBytes } from 'node:crypto';
import { readdirSync, truncateSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUpCampaignFile } from '../../src/storage/index.ts';
import { SKIRMISH, startServer } from './support.ts';

const PICTURE = randomBytes(600_000);

async function illustrated(options) {
  const server = await startServer(options);
  const gm = await server.restore(SKIRMISH);
  const { hash } = (await gm.call('POST', '/pictures', PICTURE, { 'content-type': 'image/png' })).json;
  await gm.act('pass-time', { hours: 2 });
  return { server, gm, hash };
}

test('other processes give the same copies, odds, imports and faults as the server itself', async () => {
  const { server, gm, hash } = await illustrated({ inOneProcess: false });
  const download = await gm.get('/download');
  expect(await (await server.restore(download)).get('/download')).toEqual(download);
  const copy = server.gmAt((await gm.post('/duplicate')).id);
  expect((await copy.call('GET', `/pictures/${hash}`)).raw.equals(PICTURE)).toBe(true);
  const spoilt = await gm.call('POST', '/api/restore', { ...download, entries: [{}] });
  expect([spoilt.status, spoilt.json.error.place.slice(0, 2)]).toEqual([400, ['entries', 0]]);
  expect((await gm.call('POST', '/import?name=more.yaml', 'figures: [{ name: Troll }]')).json.entry).toBe(2);

  const [sample, alone] = [server, await startServer()].map(({ gmAt }) => gmAt('wfrp2e-sample'));
  const { caster, spell } = (await sample.get('/api/campaigns/wfrp2e-sample/download')).entries
    .filter(({ intent }) => intent?.action === 'cast')
    .map(({ intent }) => intent.input)[0];
  const cast = { action: 'cast', input: { caster, spell }, override: '', compare: true };
  const odds = await sample.post('/preview', cast);
  expect([odds.result.status, odds]).toEqual(['done', await alone.post('/preview', cast)]);
  const sam = await gm.invite('Sam', ['Ada']);
  expect((await sam.call('POST', '/preview', { action: 'pass-time' })).status).toBe(403);
});

test('an upload that is cut off leaves nothing behind', async () => {
  const { server, gm } = await illustrated();
  const { raw } = await gm.call('GET', '/download');
  const before = readdirSync(server.dataDir);
  const headers = { authorization: `Bearer ${gm.key}`, 'content-length': raw.length };
  const upload = request(`${server.base}/api/restore`, { method: 'POST', headers }).on('error', () => {});
  upload.write(raw.subarray(0, -100));
  await vi.waitFor(() => expect(readdirSync(server.dataDir)).not.toEqual(before), 20_000);
  upload.destroy();
  await vi.waitFor(() => expect(readdirSync(server.dataDir)).toEqual(before), 20_000);
  expect((await gm.call('POST', '/api/restore', raw.subarray(0, -100))).status).toBe(400);
  expect(readdirSync(server.dataDir)).toEqual(before);
});

test('the GM restores a backup, takes that back, and mends a damaged campaign', async () => {
  const { server, gm } = await illustrated();
  const path = join(server.dataDir, 'skirmish.spellwright');
  const sam = await gm.invite('Sam', ['Ada']);
  const clock = async () => (await sam.get('/table')).clock.text;
  backUpCampaignFile(path);
  await gm.act('pass-time', { hours: 1 });
  const [manual] = (await gm.get('/backups')).backups;
  expect(manual).toMatchObject({ reason: 'manual', last: { number: 1 } });
  const [kept] = (await gm.post(`/backups/${manual.name}/restore`)).backups;
  expect([await clock(), kept.reason]).toEqual(['Day 1, 10:00', 'before-restore']);
  truncateSync(path, 5_000);
  await gm.post(`/backups/${kept.name}/restore`);
  expect(await clock()).toBe('Day 1, 11:00');
  expect((await gm.call('POST', '/backups/..%2Fwhent-sample.spellwright/restore')).status).toBe(404);
});
