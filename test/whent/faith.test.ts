import { describe, expect, test } from 'vitest';
import { byLabel, lineOf, stating } from '../support/reading.ts';
import { PACT, planOf, reasonsOf, rollCalled, table } from './support.ts';

const SUN = { religions: [{ name: 'Sun', strictures: ['Rise at dawn.', 'Tell no lie.'] }], skills: { religion: 10 } };
const BLESSED = {
  piety: 50,
  favour: { multiplier: 2, castingBonus: 15 },
  variations: [{ spell: 'Charm', variation: 'Louder' }],
};
const priest = (caster = {}) => table({ ...SUN, caster: { religion: 'Sun', drawing: { divine: 10 }, ...caster } });

describe("entering a god's service", () => {
  test('a first god states its strictures, and takes nothing away', async () => {
    expect((await table({ ...SUN, caster: BLESSED })).do('enter-service', { religion: 'Sun' })).toMatchObject({
      headline: 'Ada enters the service of Sun',
      lines: [{ text: stating('Divine Drawing', 'Rise at dawn. Tell no lie.'), who: 'Ada' }],
      sheets: { Ada: { religion: 'Sun', ...BLESSED } },
    });
  });

  test('a convert is warned, and leaves piety, favour and variations behind', async () => {
    const result = (await priest({ religion: 'Moon', ...BLESSED })).do('enter-service', { religion: 'Sun' });
    expect(lineOf(result, 'earned with Moon').tone).toBe('warning');
    expect(result.sheets.Ada).toMatchObject({ piety: 0, favour: { multiplier: 1, castingBonus: 0 }, variations: [] });
  });

  test('nobody converts to their own god, however the sheet spells it', async () => {
    const { refusals } = (await priest({ religion: 'sun' })).plan('enter-service', { religion: 'Sun' });
    expect(refusals).toMatchObject([{ rule: 'whent.draw.divine', overridable: false }]);
  });

  test('a jealous god warns of other power', async () => {
    const t = await priest({ drawing: { mundane: 20 } });
    expect(lineOf(t.plan('cast'), 'Sun frowns').tone).toBe('warning');
  });
});

describe('whent.pact', () => {
  const bound = () => table({ caster: { ...PACT, drawing: { mundane: 3, divine: 10 }, piety: 20 } });

  test('is kept from the other players, and by default permits both arts and asks for no Religion', async () => {
    const t = await table();
    const form = t.form('make-pact');
    expect([form.terms.long, form.permitsBothArts.advanced, form.religionCeiling.advanced]).toEqual([true, true, true]);
    expect(t.do('make-pact', { patron: 'Old Soot', terms: 'A soul a year.' })).toMatchObject({
      headline: 'Ada strikes a bargain',
      lines: [{ text: expect.stringContaining('gives Old Soot a shard'), who: 'Ada', audience: ['Ada'] }],
      sheets: { Ada: { pact: { terms: 'A soul a year.', permitsBothArts: true, religionCeiling: false } } },
    });
  });

  test.each([
    [{ forfeit: 'some-power' }, '10 points of power', 70, { piety: 10, drawing: { mundane: 3, divine: 10 } }],
    [{ forfeit: 'some-power', points: 1 }, '1 point of power', 79, { piety: 19, ...PACT }],
    [{ forfeit: 'some-power', points: 90 }, '90 points of power', 0, { piety: -70 }],
    [{}, 'all that the pact gave', 0, { piety: 0, drawing: { mundane: 3, divine: 0 } }],
  ])('broken with %j, it costs %s and leaves %i Divine points', async (fields, taken, left, sheet) => {
    const secret = { who: 'Ada', audience: ['Ada'] };
    expect((await bound()).do('break-pact', fields)).toMatchObject({
      headline: 'Ada pays for a broken bargain',
      lines: [
        { text: `Old Soot takes back ${taken}.`, tone: 'bad', ...secret },
        { text: stating('Ada', `${left} Divine`), ...secret },
      ],
      sheets: { Ada: sheet },
    });
  });

  test('the points are asked for only when some power is forfeit', async () => {
    const t = await bound();
    const asked = (forfeit) => 'points' in t.form('break-pact', { forfeit });
    expect(['some-power', 'all-power', 'life-and-soul'].map(asked)).toEqual([true, false, false]);
  });

  test('whoever has forfeited life and soul can do nothing', async () => {
    const t = await bound();
    t.do('break-pact', { forfeit: 'life-and-soul' });
    expect(t.plan('meditate').rule).toBe('whent.pact');
  });
});

describe('whent.piety.favour', () => {
  test('is told to the priest alone, with the power that it comes to', async () => {
    const result = (await priest({ piety: -5 })).do('grant-favour', { multiplier: 1.5, castingBonus: -10 });
    expect(result).toMatchObject({
      headline: "Ada's favour changes",
      lines: [{ text: stating('×1.5', '−10'), who: 'Ada', audience: ['Ada'] }, { text: stating('Ada', '85 Divine') }],
    });
    expect(byLabel(result.lines[1].reasons)).toEqual({
      'Divine Drawing 10': 60,
      'Stats (Em/Pr)': 0,
      'Favour ×1.5': 30,
      Piety: -5,
    });
  });

  test('stays as it was in whatever is left out', async () => {
    const t = await priest(BLESSED);
    expect(t.do('grant-favour').sheets.Ada.favour).toEqual(BLESSED.favour);
  });

  test('is no reason for the power or the maneuver of a priest who has none', async () => {
    const t = await priest();
    expect(byLabel(t.game.view('Ada').meters[0].reasons)).toEqual({ 'Divine Drawing 10': 60, 'Stats (Em/Pr)': 0 });
    expect(Object.keys(reasonsOf(t.plan('cast')))).not.toContain('Divine favour');
  });

  test('and piety add nothing to Mundane power', async () => {
    expect((await table({ caster: BLESSED })).sheet().powerPoints.max).toBe(132);
  });
});

describe('an answered prayer', () => {
  test('asks for a variation only of a spell that the priest has', async () => {
    const asked = async (spells) => 'variation' in (await priest({ spells })).form('answer-prayer');
    expect([await asked(['Charm']), await asked([])]).toEqual([true, false]);
  });

  test('whent.cleric.mastery: a variation joins the earlier ones', async () => {
    expect((await priest(BLESSED)).do('answer-prayer', { variation: 'Longer' })).toMatchObject({
      headline: "Ada's prayer is answered",
      lines: [{ rule: 'whent.cleric.mastery', text: stating('Ada', 'Charm', 'Longer'), who: 'Ada', tone: 'good' }],
      sheets: { Ada: { variations: [{ variation: 'Louder' }, { spell: 'Charm', variation: 'Longer' }] } },
    });
  });

  test('whent.new-spells: a patron answers as a god does', async () => {
    const result = (await table({ caster: { ...PACT, spells: [] } })).do('answer-prayer');
    expect([result.lines[0].text, result.sheets.Ada.variations]).toEqual(['Ada is granted Charm.', []]);
  });
});

describe('whent.base.corruption', () => {
  test('an award can take piety below nothing, and corruption only down to it', async () => {
    const t = await table({ caster: { piety: 3, corruption: 5 } });
    expect(t.game.do('award', { piety: -10, corruption: -2 }).sheets.Ada).toMatchObject({ piety: -7, corruption: 3 });
    expect(t.game.do('award', { corruption: -9 }).sheets.Ada.corruption).toBe(0);
  });

  test('a temptation adds corruption and takes away three times the Self Discipline bonus', async () => {
    const result = await planOf({ caster: { corruption: 30, stats: { sd: 90 } } }, {}, 'temptation');
    expect(result.amounts).toMatchObject([{ label: 'Temptation', value: 9 }]);
    expect(reasonsOf(result)).toEqual({ Corruption: 30, '3 × Self Discipline': -21 });
  });

  test.each([
    [75, 'Ada stands firm.', 'good'],
    [76, 'Ada gives in.', 'bad'],
  ])('tempted with a roll of %i: %s', async (face, text, tone) => {
    const result = (await table({ caster: { corruption: 30 } })).do('temptation', { rolled: [face] });
    expect([result.headline, rollCalled(result, 'Temptation').total]).toEqual(['Ada is tempted', face + 24]);
    expect(result.lines.at(-1)).toMatchObject({ text, who: 'Ada', tone });
  });

  test('a temptation that needs 76 is withstood three times in four', async () => {
    expect((await table({ caster: { corruption: 30 } })).odds('temptation').odds.success).toBe('3/4');
  });

  test.each([true, false])('with corruption %s, so is whether a temptation is offered', async (corruption) => {
    const { game } = await table({ options: { corruption } });
    expect(game.campaign.ruleSet.action('temptation').offered(game.world)).toBe(corruption);
  });
});
