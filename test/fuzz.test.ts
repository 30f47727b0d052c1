import { strFromU8, strToU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Campaign } from '../src/campaign/campaign.ts';
import { MemoryStore } from '../src/campaign/memory-store.ts';
import { readOneOffs } from '../src/campaign/one-offs.ts';
import { playScene, sampleCampaign } from '../src/campaign/scenes/run.ts';
import { setUpScene } from '../src/campaign/scenes/setup.ts';
import { creatureView, sheetsIn } from '../src/campaign/sheets.ts';
import { dice, parseDice } from '../src/dice/index.ts';
import { parseDuration } from '../src/engine/index.ts';
import { exportOf } from '../src/formats/export/index.ts';
import { commitImport, previewOf } from '../src/formats/import/preview.ts';
import { readImport } from '../src/formats/import/read.ts';
import { campaignFrom } from '../src/formats/json-backup.ts';
import { sheetFields } from '../src/formats/lists/fields.ts';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';
import { chooser, unlessBadInput } from './conformance/generate.ts';
import { fixture, workbook, zipOf } from './formats/support.ts';

/** FUZZ_SEED=n tries other inputs than the usual ones. */
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const PIECES =
  '0|1|2|10|999999999|1e9|1.5|d|D6|d%|2d10|kh|dl1|!|>=|oe|x|×|+|-|–|/|,|(|)| | | per | level| Mag| round|s| hour| yards| half action| to | and |touch|until |STD|"|\n|:|__proto__|é'.split(
    '|',
  );
const WILD = [null, -1, 0, 0.5, 1e6, 1e21, '', 'constructor', '__proto__', true, [], [[]], [null], {}, { name: 'x' }];

const textFrom = (random) => Array.from({ length: 1 + random.below(5) }, () => random.pick(PIECES)).join('');

/** A copy of some data with one part, anywhere in it, replaced or taken out. */
function mutated(data, random) {
  if (typeof data !== 'object' || data === null || Object.keys(data).length === 0 || random.oneIn(12)) {
    return random.oneIn(3) ? textFrom(random) : random.pick(WILD);
  }
  const key = random.pick(Object.keys(data));
  const copy = Array.isArray(data) ? [...data] : { ...data };
  if (random.oneIn(12) && !Array.isArray(data)) delete copy[key];
  else copy[key] = mutated(data[key], random);
  return copy;
}

function splicedInto(text, random) {
  const at = random.below(text.length);
  return text.slice(0, at) + textFrom(random) + text.slice(at + random.below(4));
}

function expectFinite(value, input) {
  JSON.stringify(value, (_, inner) => {
    const isLost =
      typeof inner === 'number' ? !Number.isFinite(inner) : typeof inner === 'string' && /\bNaN\b/.test(inner);
    if (isLost) throw new Error(`${JSON.stringify(input)} gave ${inner}`);
    return inner;
  });
}

/** Whether `work` came through. It may find the input bad, but may not crash or give NaN. */
async function survives(input, work) {
  try {
    expectFinite(await work(), input);
    return true;
  } catch (cause) {
    if (cause?.name === 'InputError') return false;
    throw new Error(`${JSON.stringify(input).slice(0, 3_000)} threw ${cause}`, { cause });
  }
}

/** Tries `count` inputs, of which some must be good and some bad, or the fuzzing has missed its mark. */
async function fuzz(count, make, work) {
  const random = chooser(SEED);
  const results = new Set();
  for (let run = 0; run < count; run++) {
    const input = make(random);
    results.add(await survives(input, () => work(input)));
  }
  expect(results).toEqual(new Set([true, false]));
}

test('dice, spans of time and one-off modifiers', async () => {
  await fuzz(3_000, textFrom, (text) => [parseDuration(text, { roundSeconds: 10 }), parseDice(text)]);
  await fuzz(1_000, textFrom, readOneOffs);
  const die = (random) => random.pick(['4d6', 'd10', 'd100']) + textFrom(random);
  await fuzz(2_000, die, (text) => {
    const { notation } = dice(text);
    expect(dice(notation).notation).toBe(notation);
  });
});

describe.each(await Promise.all(ruleSetIds().map(loadRuleSet)))('$id', (ruleSet) => {
  const sample = () => new Campaign(ruleSet, new MemoryStore(start));
  const start = sampleCampaign(ruleSet, SEED);
  const viewsOf = (world) => [sheetsIn(world), world.creatures().map(({ name }) => creatureView(world, name))];

  test('any text in a range, time, damage or other field of a spell that is then cast', async () => {
    const campaign = sample();
    const { intent } = campaign.log().findLast((entry) => entry.intent?.action === 'cast');
    const fields = sheetFields(ruleSet.spells).filter(
      ({ path, types }) => types.includes('string') && !/\.|name/.test(path),
    );
    const targets = intent.input.targets ?? campaign.world().creatures().at(-1).name;
    const input = { caster: intent.input.caster, spell: intent.input.spell, targets };
    const change = (random) => ({ [random.pick(fields).path]: textFrom(random) });
    await fuzz(250, change, (data) => {
      const trial = sample();
      trial.send({ type: 'act', action: 'edit-spell', input: { name: input.spell, data } });
      const world = trial.world();
      const view = ruleSet.viewSpell(world.get(ruleSet.spells, input.spell), world);
      const cast = unlessBadInput(() => trial.send({ type: 'act', action: 'cast', input, override: '' }));
      return [view, cast, viewsOf(trial.world())];
    });
  });

  test('scenes', async () => {
    const scene = { ruleset: ruleSet.id, ...ruleSet.sample };
    await fuzz(
      150,
      (random) => mutated(scene, random),
      (data) => {
        const { steps, campaign } = playScene(setUpScene(ruleSet, data));
        return [steps.at(-1), viewsOf(campaign.world())];
      },
    );
  });

  test("other tools' lists, as JSON and as Markdown", async () => {
    const campaign = sample();
    const read = async (name, text) => {
      const batch = await readImport([{ name, bytes: strToU8(text) }], campaign, { answers: { '*': 'healing' } });
      return [previewOf(batch), await commitImport(sample(), batch, name)];
    };
    const spell = { Nom: 'Rime*', lvl: 2, mp: '3 per round', portee: '9 m', time: [{ number: 1, unit: 'round' }] };
    const list = { lists: [{ name: 'elemental', page: 3, spells: [spell] }] };
    await fuzz(
      80,
      (random) => mutated(list, random),
      (data) => read('a.json', JSON.stringify(data)),
    );
    const table = '# fire\n| Name | Lvl | MP | Durée |\n|-|-|-|-|\n| **Rime** | 2 | 3 | 1W6 Runden |';
    await fuzz(
      80,
      (random) => splicedInto(table, random),
      (text) => read('a.md', text),
    );
  });

  test('spell lists and casters', async () => {
    const campaign = sample();
    const world = campaign.world();
    const names = world
      .all(ruleSet.spells)
      .slice(0, 6)
      .map(({ name }) => name);
    const csv = exportOf(campaign, 'spells', { names, csv: true }).text;
    const read = async (name, text) => previewOf(await readImport([{ name, bytes: strToU8(text) }], campaign));
    const spliced = (random) => {
      const at = random.below(random.oneIn(4) ? 10 : csv.length);
      return csv.slice(0, at) + textFrom(random) + csv.slice(at + random.below(4));
    };
    await fuzz(150, spliced, (text) => read('a.csv', text));
    const casters = { casters: world.all(ruleSet.casters) };
    await fuzz(
      60,
      (random) => mutated(casters, random),
      (data) => read('a.json', JSON.stringify(data)),
    );
  });
});

test('Foundry documents, maps, workbooks and exports', async () => {
  const ruleSet = await loadRuleSet('wfrp2e');
  const campaign = new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, SEED)));
  const read = async (name, bytes) => previewOf(await readImport([{ name, bytes }], campaign));
  const spell = { name: 'A', type: 'spell', system: { castNumber: 3, ingredient: 'ash', description: '<p>a</p>' } };
  const system = { secondary: { magic: { initial: 1 } }, skills: [{ name: 'B', trained: true, advances: 10 }] };
  const point = { x: 1, y: 2 };
  const files = [
    { name: 'C', type: 'character', system, items: [spell] },
    {
      resolution: { map_size: point },
      line_of_sight: [[point, { x: 2, y: 2 }]],
      portals: [{ bounds: [point] }],
      image: 'AA',
    },
  ];
  await fuzz(
    400,
    (random) => mutated(random.pick(files), random),
    (data) => read('a.json', strToU8(JSON.stringify(data))),
  );

  const book = workbook({
    A: [
      ['Name', 'CN'],
      ['D', 4],
    ],
  });
  await fuzz(
    60,
    (random) => [random.below(book.length), random.below(256)],
    ([at, byte]) => read('a.xlsx', book.with(at, byte)),
  );

  // Damage to a zip mostly stops at the unpacking, so the files inside are damaged and packed again.
  const parts = [
    ['libreoffice.xlsx', /workbook|sheet2.xml$|styles/],
    ['libreoffice.ods', /^content/],
  ];
  for (const [name, wanted] of parts) {
    const inside = unzipSync(fixture(name), { filter: (file) => /^(xl|content)/.test(file.name) });
    const damaged = (random) => {
      const path = random.pick(Object.keys(inside).filter((each) => wanted.test(each)));
      const xml = strFromU8(inside[path]);
      const values = [...xml.matchAll(/(?<==")[^"]*(?=")/g)];
      const { 0: value, index } = random.pick(values.slice(-200));
      return {
        [path]: random.oneIn(8) ? '' : xml.slice(0, index) + textFrom(random) + xml.slice(index + value.length),
      };
    };
    await fuzz(60, damaged, (changed) => read(name, zipOf({ ...inside, ...changed })));
  }
  const pack = Object.entries(unzipSync(fixture('leveldb-pack.zip'))).filter(([path]) => /(ldb|log)$/.test(path));
  await fuzz(
    100,
    (random) => [random.below(pack.length), random.below(1_500), random.below(256)],
    ([file, at, byte]) => read(pack[file][0], pack[file][1].with(at, byte)),
  );
  const zip = zipOf({ 'a.csv': 'Name,CN\nD,4', 'b/c.json': JSON.stringify(spell) });
  await fuzz(
    100,
    (random) => [random.below(zip.length), random.below(256)],
    ([at, byte]) => read('a.zip', zip.with(at, byte)),
  );

  const backup = JSON.parse(exportOf(campaign, 'campaign').text);
  await fuzz(
    150,
    (random) => mutated(backup, random),
    async (data) => {
      const restored = await Campaign.open(new MemoryStore(await campaignFrom(data)));
      return [restored.send({ type: 'undo' }).status, sheetsIn(restored.world())];
    },
  );
});
