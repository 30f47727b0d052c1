// Run by scripts/check-install.sh, in a project that has installed the package.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { newGame } from 'spellwright';
import { openGameFile } from 'spellwright/node';

const BIN = 'node_modules/.bin/spellwright';
const spellwright = (...words) => execFileSync(process.execPath, [BIN, ...words], { encoding: 'utf8' });
const folder = mkdtempSync('games-');
const file = `${folder}/first.spellwright`;

const SCENE = `
  ruleset: wfrp2e
  spells: [{ name: Flare, castingNumber: 15 }]
  casters: [{ name: Gerd, magic: 3, spells: [Flare] }]`;
const game = await newGame(SCENE);
assert.equal(game.odds('cast', { caster: 'Gerd', spell: 'Flare', dice: 3 }).odds.success, '81/125');

writeFileSync(`${folder}/first.yaml`, SCENE);
spellwright('new', file, '--from', `${folder}/first.yaml`);
spellwright('cast', 'Gerd', 'Flare', '--dice', '3', '--rolled', '4,6,9', '--campaign', file);
const saved = await openGameFile(file);
assert.deepEqual(
  saved.log().map(({ outcome }) => [outcome.success, outcome.total]),
  [[true, 19]],
);
saved.close();

spellwright('run', 'runes/first-cast.yaml', '--rules-module', 'runes/index.js');

const running = [];
async function start(...words) {
  const child = spawn(process.execPath, [BIN, ...words, '--port', '0', '--json']);
  running.push(child);
  const [line] = await once(createInterface(child.stdout), 'line', { signal: AbortSignal.timeout(60_000) });
  return JSON.parse(line).url;
}

try {
  const relay = await start('relay');
  const url = await start('serve', '--data', folder, '--no-open', '--relay', relay);
  for (const site of [url, relay]) {
    const page = await (await fetch(site)).text();
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], site));
    assert.match(script.headers.get('content-type'), /javascript/);
  }
  assert.ok((await (await fetch(new URL('/api/openapi.json', url))).json()).paths);
  const asGm = { headers: { authorization: `Bearer ${url.split('#key=')[1]}` }, signal: AbortSignal.timeout(60_000) };
  // A search runs in a process of its own.
  const found = await (await fetch(new URL('/api/campaigns/first/log?search=flare', url), asGm)).json();
  assert.equal(found.entries.length, 1);
  const sharing = async () => (await fetch(new URL('/api/campaigns/first/links', url), asGm)).json();
  while ((await sharing()).reach.relay.state !== 'open') await setTimeout(100);
} finally {
  for (const child of running) child.kill();
}
console.log(`The command, the app, the relay and the library work on Node ${process.version}.`);
