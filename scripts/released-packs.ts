// Writes the digests by which `update-spells` tells a GM's edits from the pack of the first release (commit 1fe6ca0).
// Give it the folder of a checkout of that commit, and run it again when the stored shape of spells changes.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Version } from '../src/campaign/store.ts';
import { kindOfKey } from '../src/engine/records.ts';
import { fieldDigest } from '../src/engine/released-pack.ts';
import { upgradeVersions } from '../src/formats/format-1/records.ts';
import { loadRuleSet } from '../src/rulesets/index.ts';

/** Magick shares the pack of the 1st edition. */
const FOLDERS = { wfrp1e: 'wfrp1e/shared', wfrp2e: 'wfrp2e', whent: 'whent', wizards: 'wizards' };

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Give the folder of a checkout of the release.');
const { readScene } = await import(pathToFileURL(resolve(checkout, 'src/campaign/scenes/setup.ts')).href);

for (const [id, folder] of Object.entries(FOLDERS)) {
  const { start }: { start: { versions: Version[] } } = await readScene({ ruleset: id });
  const stored = upgradeVersions(JSON.parse(JSON.stringify(start.versions)), await loadRuleSet(id));
  const spells = stored.flatMap(({ key, record }) => (record && kindOfKey(key) === 'spell' ? [record] : []));
  const uses = spells.flatMap(Object.keys).filter((name) => name !== 'name');
  const count = (name: string) => uses.filter((each) => each === name).length;
  // The commonest fields come first, so that the empty digests fall off the end.
  const fields = [...new Set(uses)].sort((a, b) => count(b) - count(a));
  const digestsOf = (spell: object) => {
    const values = new Map(Object.entries(spell));
    return fields
      .map((name) => fieldDigest(values.get(name)))
      .join(',')
      .replace(/,+$/, '');
  };
  const pack = { fields, spells: Object.fromEntries(spells.map((spell) => [spell.name, digestsOf(spell)])) };
  const path = `src/rulesets/${folder}/released-pack.ts`;
  const head = '// Written by scripts/released-packs.ts.';
  writeFileSync(path, `${head}\nexport const RELEASED_PACK = ${JSON.stringify(pack, null, 2)};\n`);
  execFileSync('npx', ['biome', 'format', '--write', path]);
}
