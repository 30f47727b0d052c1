// Each fixture is an export that version 0.1 made of a generated game, with what that version showed of it: the sheets,
// the sheets after fifteen undos, and the log of two players and a display. Never remake them with a later version.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { firstKeysOf } from '../../src/campaign/records.ts';
import { sheetsIn } from '../../src/campaign/sheets.ts';
import { campaignFrom, toBackup } from '../../src/formats/json-backup.ts';
import { savedQuestions } from '../../src/lab/saved.ts';
import { seat } from '../viewers/support.ts';

/** UNTIDY=folder checks other such fixtures. */
const FOLDER = process.env.UNTIDY ?? 'test/released/untidy-format-1';

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Sheets without what the rules work out, since a later ruling may change that. */
function storedPartOf(shown, { versions }) {
  // The upgrade takes names out of an effect's `until`.
  const { sheets, figures } = JSON.parse(JSON.stringify(shown, (key, value) => (key === 'until' ? undefined : value)));
  const fields = new Set(
    versions.flatMap(({ key, record }) => (key.startsWith('caster/') ? Object.keys(record ?? {}) : [])),
  );
  const stored = (sheet) => Object.fromEntries(Object.entries(sheet).filter(([field]) => fields.has(field)));
  return { figures, sheets: Object.fromEntries(Object.entries(sheets).map(([name, sheet]) => [name, stored(sheet)])) };
}

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.gz')))('%s', async (name) => {
  const { export: old, expected } = JSON.parse(gunzipSync(readFileSync(`${FOLDER}/${name}`)).toString());
  const data = await campaignFrom(old);
  const open = () => Campaign.open(new MemoryStore(data));

  test("has every number, picture and saved question, and each line of the GM's log", async () => {
    const campaign = await open();
    expect(sheetsIn(campaign.world())).toMatchObject(storedPartOf(expected.now, old));
    expect(campaign.log()).toMatchObject(old.entries);
    expect(toBackup(data).pictures).toEqual(old.pictures);
    expect(savedQuestions(campaign)).toMatchObject(old.slots.lab);
  });

  test('has what each player was told', async () => {
    const campaign = await open();
    for (const { viewer, log } of expected.told) {
      const link = { ...viewer, keys: viewer.creatures?.flatMap(firstKeysOf) };
      const { entries } = seat(campaign, link).log({ limit: log.length + 1 });
      const told = entries.map(({ seq, kind, status, target, headline, caster, lines, moves, faces }) => ({
        ...{ seq, kind, status, target, headline, caster, moves, faces },
        lines: lines.map(({ text, roll }) => [text, roll?.total]),
      }));
      for (const [place, entry] of log.entries()) expect(asJson(told[place]), viewer.name).toEqual(entry);
      expect(told).toHaveLength(log.length);
    }
  });

  test('finishes its waiting actions with the faces that were typed', async () => {
    expect(old.slots.pending.length).toBeGreaterThan(0);
    for (const { id, faces, need } of old.slots.pending) {
      const campaign = await open();
      expect(campaign.waiting().find((each) => each.id === id)).toMatchObject({ need: { kind: need.kind } });
      let result = campaign.send({ type: 'resume', pending: id });
      // The release let a second spell begin in one round. It now waits for the next, with its dice.
      if (result.refusals?.[0].rule === 'wfrp1e.cast-time') {
        campaign.send({ type: 'act', action: 'next-round', input: {} });
        result = campaign.send({ type: 'resume', pending: id });
      }
      while (result.status === 'needs') {
        result = campaign.send({
          type: 'resume',
          pending: id,
          answer: { hits: 5, criticalResult: 'none' }[result.need.id],
        });
      }
      expect(campaign.store.entry(result.entry).faces.slice(0, faces.length)).toEqual(faces);
    }
  });

  test('undoes and redoes old entries', async () => {
    const campaign = await open();
    for (const [type, sheets] of Object.entries({ undo: expected.afterFifteenUndos, redo: expected.now })) {
      for (let count = 0; count < 15; count++) expect(campaign.send({ type }).status, `${type} ${count}`).toBe('done');
      expect(sheetsIn(campaign.world())).toMatchObject(storedPartOf(sheets, old));
    }
  });

  test('corrects old entries, which the same faces leave as they were', async () => {
    const campaign = await open();
    let corrected = 0;
    for (const { seq, faces, outcome } of campaign.log({ status: 'live', limit: 30 }).reverse()) {
      // If an earlier entry was taken back afterwards, this one's world is gone.
      if (faces.length > 0 && !old.entries.slice(seq).some(({ target }) => target < seq)) {
        let result = campaign.send({ type: 'correct', entry: seq, faces });
        // A Whent bolt once took no answer to mean no hits.
        while (result.need?.id === 'hits')
          result = campaign.send({ type: 'resume', pending: result.pending, answer: 0 });
        expect(result, `entry ${seq}`).toMatchObject({ outcome });
        corrected++;
      }
      campaign.send({ type: 'undo' });
    }
    expect(corrected).toBeGreaterThan(0);
  });
});
