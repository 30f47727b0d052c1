import { expect, test } from 'vitest';
import { lineOf, textOf } from '../support/reading.ts';
import { cleric, offeredIn, PAT, wizard } from './support.ts';

test('the form names the next level of each career that has one', async () => {
  const { choices } = (await wizard({ careers: { wizard: 3, illusionist: 4 } })).form('advance-career').career;
  expect(choices.map(({ label }) => label)).toEqual([
    'Wizard 4',
    "Alchemist's Apprentice",
    'Initiate',
    'Druid',
    'Daemonologist 1',
    'Elementalist 1',
    'Necromancer 1',
  ]);
});

test.each([
  [{ careers: { wizard: 2, alchemist: 1 }, currentCareer: 'alchemist' }, 'alchemist'],
  [{ careers: { cleric: 1 }, currentCareer: 'thief' }, 'cleric'],
  [{ careers: {} }, 'wizard'],
])('for %j the career to advance in is at first %s', async (ada, career) => {
  expect((await wizard(ada)).form('advance-career').career.default).toBe(career);
});

test.each([
  [{}, 'wizard', ['spells']],
  [{}, 'alchemist', []],
  [{}, 'cleric', ['deity']],
  [{}, 'druidic-priest', []],
  [{ wizard: 0 }, 'wizard', []],
  [{ cleric: 0 }, 'cleric', ['conduct']],
  [{ druid: 1 }, 'druidic-priest', ['conduct']],
])('with %j, going on as %s asks for %j', async (careers, career, asked) => {
  expect(Object.keys((await wizard({ careers })).form('advance-career', { career })).slice(2)).toEqual(asked);
});

test('the headline says whether the level was reached', async () => {
  const apprentice = await wizard({ careers: { alchemist: 0 } });
  expect(offeredIn(apprentice)).toContain('advance-career');
  expect(apprentice.act('advance-career', { rolled: [1, 1] }).headline).toBe('Ada becomes Alchemist 1');
  const initiate = await cleric({ careers: { cleric: 0 } });
  expect(initiate.act('advance-career', { rolled: [35] }).headline).toBe('Ada is not made Cleric 1');
  expect(initiate.act('advance-career', { rolled: [36, 1, 1] }).headline).toBe('Ada becomes Cleric 1');
});

test('wfrp1e.start-spells: a later apprenticeship brings one spell, and other steps none', async () => {
  const game = await wizard({ careers: { alchemist: 0 } });
  const ruleFor = (career, spells) => game.ask('advance-career', { career, spells }).rule;
  expect(ruleFor('wizard', ['Wisp', 'Sleep'])).toBe('wfrp1e.start-spells');
  expect(ruleFor('alchemist', ['Wisp'])).toBe('wfrp1e.start-spells');
  game.act('advance-career', { career: 'wizard', spells: ['Wisp'] });
  expect(game.ada().spells).toContain('Wisp');
});

test('a new caster joins the party', async () => {
  const result = (await wizard()).do('create-caster', { name: 'Una', career: 'druidic-priest' });
  expect(result.headline).toBe('Una joins the party');
});

test('wfrp1e.learn-ep: a change of career says what spells will cost, and suggests the careers held', async () => {
  const game = await wizard({ careers: { wizard: 2, illusionist: 1 } });
  expect(game.form('change-career').career.suggestions).toEqual(['wizard', 'illusionist']);
  const away = game.act('change-career', { career: 'Grave robber' });
  expect([away.headline, lineOf(away, 'cost Ada double EP').who]).toEqual(['Ada turns Grave robber', 'Ada']);
  expect(textOf(game.act('change-career', { career: 'Wizard' }))).toContain('cost Ada the usual EP');
});

test.each([
  [{ careers: { wizard: 2 } }, 'wizard', 'refused'],
  [{ careers: { wizard: 2, illusionist: 1 } }, 'illusionist', 'refused'],
  [{ careers: { wizard: 2, illusionist: 1 } }, 'wizard', 'done'],
  [{ careers: { wizard: 1, cleric: 3 }, faithLost: true }, 'wizard', 'refused'],
])('for %j a change to %s is %s, by the career followed now', async (ada, career, status) => {
  expect((await wizard(ada)).act('change-career', { career }).status).toBe(status);
});

test('wfrp1e.base.advance-table: only the GM ends a trial, and only while someone is on one', async () => {
  const game = await cleric({ onTrial: true }, { casters: [{ name: 'Odo' }] });
  expect(offeredIn(game, PAT)).not.toContain('end-trial');
  expect(offeredIn(game)).toContain('end-trial');
  game.act('end-trial', { passed: false });
  expect(offeredIn(game)).not.toContain('end-trial');
});

test.each([
  [{ cleric: 3 }, true, [1, 1], { cleric: 4 }],
  [{ cleric: 4 }, true, [], { cleric: 4 }],
  [{ cleric: 3 }, false, [], { cleric: 3 }],
  [{ druid: 1 }, false, [], { 'druidic-priest': 1 }],
])(
  'wfrp1e.base.advance-table: %j on trial, passing: %s, rolls %j and is %j',
  async (careers, passed, rolled, after) => {
    const result = (await cleric({ careers, onTrial: true })).act('end-trial', { passed, rolled });
    const [verb, tone] = passed ? ['passes', 'good'] : ['fails', 'bad'];
    expect(result).toMatchObject({ headline: `Ada ${verb} a trial`, outcome: { passed } });
    expect(result.lines[0]).toMatchObject({ text: `Ada ${verb} the trial.`, who: 'Ada', tone });
    expect(result.sheets.Ada.careers).toEqual(after);
  },
);

test("wfrp1e.base.advance-table: a druid who passes a trial gains one of the familiar's skills", async () => {
  const game = await wizard({ careers: { druid: 1 }, familiar: 'otter', skills: [], castSpells: [], onTrial: true });
  expect(game.act('end-trial', { rolled: [1, 1] }).sheets.Ada.skills).toEqual(['swim']);
});

test('wfrp1e.base.advance-table: a trial does not keep a priest from another career', async () => {
  const game = await cleric({ careers: { cleric: 0 }, onTrial: true });
  expect(game.ask('advance-career', { career: 'alchemist' }).status).toBe('done');
});
