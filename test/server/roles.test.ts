import { expect, test } from 'vitest';
import { ROUTES } from '../../src/host/routes/index.ts';
import { SKIRMISH, send, startServer } from './support.ts';

// Written out apart from the routes, so that opening one to players takes a change here too.
const within = (paths) => paths.map((path) => path.replace(' ', ' /api/campaigns/:id/'));
const FOR_DISPLAYS = [
  'GET /api/me',
  ...within(['GET table', 'GET events', 'GET log', 'GET recap', 'GET rules', 'GET map', 'GET pictures/:hash']),
];
const FOR_PLAYERS = [
  ...FOR_DISPLAYS,
  ...within(['GET sheets/:name', 'GET spells', 'GET house-rules', 'POST preview', 'POST commands']),
  ...within(['GET tiles', 'POST tiles/odds']),
  ...within(['POST lookups/:lookup']),
];

test('every route lets in exactly the roles that it is for', async () => {
  const { base, restore } = await startServer();
  const gm = await restore(SKIRMISH);
  const other = await restore(SKIRMISH);
  const revoked = await gm.invite('Eve', ['Odo']);
  await gm.call('DELETE', `/links/${revoked.link.id}`);
  const keys = {
    nobody: undefined,
    guesser: 'x'.repeat(gm.key.length),
    revoked: revoked.key,
    outsider: (await other.invite('Kim', ['Ada'])).key,
    display: (await gm.invite('Television')).key,
    player: (await gm.invite('Sam', ['Ada'])).key,
    gm: gm.key,
  };

  for (const { at } of ROUTES) {
    const [method, pattern] = at.split(' ');
    const path = pattern.replace(':id', gm.id).replace(/:\w+/g, 'Ada');
    const met = {};
    for (const [role, key] of Object.entries(keys)) {
      const { status, stream } = await send(base, method, path, { key, body: /^P/.test(method) ? {} : undefined });
      stream?.close();
      expect(status, `${at} as ${role}`).toBeLessThan(500);
      met[role] = status === 401 || status === 403 ? status : 'let in';
    }
    expect(met, at).toEqual({
      nobody: 401,
      guesser: 401,
      revoked: 401,
      outsider: at === 'GET /api/me' ? 'let in' : 403,
      display: FOR_DISPLAYS.includes(at) ? 'let in' : 403,
      player: FOR_PLAYERS.includes(at) ? 'let in' : 403,
      gm: 'let in',
    });
  }
  expect(ROUTES.map(({ at }) => at)).toEqual(expect.arrayContaining(FOR_PLAYERS));
});

test('the description needs no key, and lists every route with its body', async () => {
  const { base } = await startServer();
  const { status, json } = await send(base, 'GET', '/api/openapi.json');
  expect([status, json.openapi]).toEqual([200, '3.1.0']);
  const listed = Object.entries(json.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect(listed.sort()).toEqual(ROUTES.map(({ at }) => at).sort());
  const body = json.paths['/api/campaigns/{id}/preview'].post.requestBody.content['application/json'].schema;
  expect(body.required).toEqual(['action']);
});

test('a player opens only their own sheet, and acts only for their own caster', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const sam = await gm.invite('Sam', ['ada']);
  expect(await sam.get('/api/me')).toEqual({ role: 'player', name: 'Sam', creatures: ['Ada'], campaign: gm.id });
  expect(await sam.get('/sheets/Ada')).not.toHaveProperty('record');
  expect((await gm.get('/sheets/Ada')).record.name).toBe('Ada');
  expect((await sam.call('GET', '/sheets/Odo')).status).toBe(403);
  expect((await sam.call('GET', '/sheets/Goblin')).status).toBe(403);
  expect((await sam.call('POST', '/preview', { action: 'cast', input: { caster: 'Odo' } })).status).toBe(403);
  expect((await sam.call('POST', '/preview', { action: 'edit-figure' })).status).toBe(403);
  for (const [action, input] of [
    ['cast', { caster: 'Odo' }],
    ['next-round', {}],
    ['adjust', { target: 'Ada', field: 'notes', to: 'rich' }],
  ]) {
    expect(await sam.act(action, input)).toMatchObject({ status: 'refused', rule: 'core.permission' });
  }
  expect((await gm.get('/log')).entries).toEqual([]);
});

test('a key in the address opens only what is read', async () => {
  const { base, restore } = await startServer();
  const { id, key } = await restore(SKIRMISH);
  expect((await send(base, 'GET', `/api/campaigns/${id}/log?key=${key}`)).status).toBe(200);
  const posted = await send(base, 'POST', `/api/campaigns/${id}/commands?key=${key}`, { body: { type: 'undo' } });
  expect(posted.status).toBe(401);
});
