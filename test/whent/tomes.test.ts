import { expect, test } from 'vitest';
import { byLabel, lineOf, stating, textsUnder } from '../support/reading.ts';
import { reasonsOf, table } from './support.ts';

/** Ada has read Charm in a tome for 16 hours, and casts it at level 10. */
async function reader(caster = {}, setup = {}) {
  const t = await table({ caster: { spells: [], ...caster }, ...setup });
  t.do('study-tome');
  t.pass({ hours: 16 });
  return t;
}
const keeping = { rolled: [90, 50], answers: { keepPattern: true } };

test('whent.tome-learning: a kept pattern is reported with its price, which adds to what is owed', async () => {
  const result = (await reader({ owedPoints: 4 })).do('cast', keeping);
  const line = lineOf(result, 'keeps');
  expect(line).toMatchObject({ text: stating('Ada', 'Charm', 'owes 1'), who: 'Ada', tone: 'good' });
  expect([byLabel(line.reasons), result.sheets.Ada.owedPoints]).toEqual([{ 'Apotropaism: Slot 1 (Pure)': 1 }, 5]);
});

test('whent.tome-learning: a pattern that was learned before is not paid for again', async () => {
  const result = (await reader({ studiable: ['Charm'] })).do('cast', keeping);
  expect([textsUnder(result, 'whent.tome-learning'), result.sheets.Ada.owedPoints]).toEqual([[], 0]);
});

test('whent.tome-learning: a cast that fails teaches nothing, and uses up the study', async () => {
  const t = await reader();
  expect(t.do('cast', { ...keeping, rolled: [90, 1, 10] }).sheets.Ada.studiable).toEqual([]);
  expect(t.plan('cast').rule).toBe('whent.memory.known');
});

test('whent.tome-learning: the caster is told which lower spell is missing', async () => {
  const spells = [{ name: 'Ward I', art: 'apotropaism', level: 1, series: 'Ward' }];
  const result = (await reader({}, { spell: { series: 'Ward' }, spells })).do('cast', keeping);
  expect(lineOf(result, 'cannot be kept')).toMatchObject({ text: expect.stringContaining('Ward I'), who: 'Ada' });
});

test('whent.tome-casting: only a cast from a tome is halved, and only a recalled one says that it is', async () => {
  const halved = (plan) => reasonsOf(plan, 'ecl')['Halved for a tome, rounding down'];
  const recalling = await table({ caster: { spells: [], recallable: ['Charm'] } });
  recalling.do('recall', { rolled: [100] });
  const plans = [(await reader()).plan('cast'), recalling.plan('cast')];
  expect(plans.map((plan) => [halved(plan), textsUnder(plan, 'whent.memory.recall')])).toEqual([
    [-10, []],
    [undefined, [stating('Ada', 'recalled', 'Charm')]],
  ]);
});

test('whent.tome-learning: a spell that the GM lets through with no tome cannot be kept', async () => {
  const t = await table({ caster: { spells: [] } });
  expect(t.do('cast', { ...keeping, override: true, rolled: [50] }).sheets.Ada.studiable).toEqual([]);
});
