import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchFolder } from '../support/scratch.ts';

const HERE = 'test/released';

function frozenIn(folder) {
  const names = readdirSync(join(HERE, folder));
  return names.flatMap((name) => {
    const [, ruleset, zipped] = /^(\w+)\.spellwright(\.gz)?$/.exec(name) ?? [];
    if (!ruleset) return [];
    const read = (file) => readFileSync(join(HERE, folder, file));
    const bytes = () => (zipped ? gunzipSync(read(name)) : read(name));
    return {
      name: `${folder}/${ruleset}`,
      format: Number(folder.slice('format-'.length)),
      ruleset,
      bytes,
      expected: JSON.parse(read(`${ruleset}.spellwright.json`)),
      keyFile: names.includes('keys.json') ? read('keys.json') : undefined,
      /** Gives the path of a copy, alone in a folder. */
      copy() {
        const path = join(scratchFolder(), `${ruleset}.spellwright`);
        writeFileSync(path, bytes());
        return path;
      },
    };
  });
}

/** A campaign of each rule set in each format, as `npm run freeze` saved it. */
export const FROZEN = readdirSync(HERE)
  .filter((name) => /^format-\d+$/.test(name))
  .flatMap(frozenIn);

export const ONE_OF_EACH_FORMAT = FROZEN.filter(({ ruleset }) => ruleset === 'wfrp2e');
