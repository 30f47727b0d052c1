import { strToU8, zipSync } from 'fflate';
import { Campaign } from '../src/campaign/campaign.ts';
import { MemoryStore } from '../src/campaign/memory-store.ts';
import { readScene } from '../src/campaign/scenes/setup.ts';
import { commitImport, previewOf } from '../src/formats/import/preview.ts';
import { readImport } from '../src/formats/import/read.ts';
import type { ImportFile } from '../src/formats/import/types.ts';
import { median, type Row } from './row.ts';

const [USUAL, LARGE] = [1_000, 10_000];
const ROUNDS = 3;
const LORES = ['fire', 'death', 'metal', 'light'];

function spellsOf(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    Name: `Charm of ${(index * 7919).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))}`,
    Lore: LORES[index % LORES.length],
    CN: 3 + (index % 28),
    Time: `${1 + (index % 4)} half actions`,
    Duration: `${1 + (index % 50)} minutes`,
    Description: `It does the ${index}th thing. `.repeat(8),
  }));
}

const FORMATS: Record<string, (spells: ReturnType<typeof spellsOf>) => ImportFile> = {
  CSV: (spells) => ({
    name: 'list.csv',
    bytes: strToU8([Object.keys(spells[0] ?? {}), ...spells.map(Object.values)].join('\n')),
  }),
  'nested JSON': (spells) => {
    const groups = LORES.map((name) => ({ name, spells: spells.filter(({ Lore }) => Lore === name) }));
    return { name: 'list.json', bytes: strToU8(JSON.stringify({ groups })) };
  },
  'a zip of Foundry sources': (spells) => {
    const files = spells.map(({ Name, Lore, CN, Time, Description }, index) => {
      const system = {
        lore: { value: Lore },
        cn: { value: CN },
        time: { value: Time },
        description: { value: Description },
      };
      return [`src/${index}.json`, strToU8(JSON.stringify({ name: Name, type: 'spell', system }))];
    });
    return { name: 'module.zip', bytes: zipSync(Object.fromEntries(files)) };
  },
};

/** Imports a file into a new campaign, and then again over what it brought. */
async function timeImports(file: ImportFile, count: number): Promise<number> {
  const { ruleSet, start } = await readScene({ ruleset: 'wfrp2e' });
  const campaign = new Campaign(ruleSet, new MemoryStore(start));
  const began = performance.now();
  for (let time = 0; time < 2; time++) {
    const batch = await readImport([file], campaign);
    const { length } = previewOf(batch).spells;
    if (length !== count) throw new Error(`${file.name} gave ${length} of ${count} spells.`);
    await commitImport(campaign, batch, file.name);
  }
  return performance.now() - began;
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [format, fileOf] of Object.entries(FORMATS)) {
    const [usualFile, largeFile] = [fileOf(spellsOf(USUAL)), fileOf(spellsOf(LARGE))];
    await timeImports(usualFile, USUAL);
    const rounds = [];
    // The sizes take turns, so that a busy moment slows both.
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({ usual: await timeImports(usualFile, USUAL), large: await timeImports(largeFile, LARGE) });
    rows.push({
      workload: `Import 10,000 spells from ${format}, and import them again`,
      peer: 'ten times the same with 1,000',
      ratio: median(rounds.map(({ usual, large }) => (10 * usual) / large)),
      target: 1,
      note: `${(median(rounds.map(({ large }) => large)) / 2000).toFixed(1)} s an import, with its preview, in memory.`,
    });
  }
  return rows;
}
