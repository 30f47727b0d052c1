import { describe, expect, test } from 'vitest';
import { gerd, reasonsOf } from './support.ts';

const sectionOf = ({ sections }, wanted) => sections.find(({ title }) => title === wanted);
const valuesOf = ({ stats }) => Object.fromEntries(stats.map(({ label, value }) => [label, value]));
const labelsOf = (items) => items.map(({ label }) => label);
const actionsOf = ({ shortcuts }) => shortcuts.map(({ action }) => action);
const sheetOf = async (caster, scene = {}) => (await gerd({ caster, ...scene })).view('Gerd');
const orcSheet = async (orc) => (await gerd({ figures: [{ name: 'Orc', ...orc }] })).view('Orc');

describe("a caster's sheet", () => {
  test('a plain one has no badges, and no section that would be empty', async () => {
    const { badges, sections, meters } = await sheetOf({});
    expect(badges).toEqual([]);
    expect(sections.map(({ title }) => title)).toEqual([
      'Profile',
      'Casting',
      'Other spells',
      'Talents',
      'Advances',
      'Defences',
      'Fortune',
    ]);
    expect(meters).toMatchObject([
      { label: 'Magic', value: 3, max: 3, path: 'magic' },
      { label: 'Wounds', value: 10, max: 10, path: 'wounds' },
      { label: 'Insanity', value: 0, max: 6, burden: true, path: 'insanityPoints' },
    ]);
  });

  test.each([
    [{}, 'Wizard'],
    [{ lores: ['petty-divine'] }, 'Priest'],
    [{ lores: ['petty-divine', 'fire', 'ulric'] }, 'Priest, Arcane Lore (Fire), Divine Lore (Ulric)'],
    [{ lores: ['ulric'], divine: false }, 'Wizard, Divine Lore (Ulric)'],
    [{ race: ' elf ', career: ' master-wizard ' }, 'Elf master wizard'],
    [{ lores: ['fire'], talents: ['Arcane Lore (Fire)'] }, 'Wizard, Arcane Lore (Fire)'],
  ])('%j is headed "%s"', async (caster, subtitle) => {
    expect((await sheetOf(caster)).subtitle).toBe(subtitle);
  });

  test('a meter stretches to hold a value past its usual top', async () => {
    const game = await gerd({ caster: { wounds: 14, maxWounds: 12, insanityPoints: 8 } });
    game.do('add-effect', { name: 'Warpstone', targets: ['Gerd'], stat: 'magic', by: 2 });
    const { meters } = game.view('Gerd');
    expect(meters.map(({ value, max }) => `${value}/${max}`)).toEqual(['5/5', '14/14', '8/8']);
    expect(reasonsOf(meters[0])).toEqual(['Magic 3', 'Warpstone 2']);
  });

  test('the sheet keeps the undrained numbers, and none falls below 0', async () => {
    const game = await gerd();
    game.do('add-effect', { name: 'Fever', targets: ['Gerd'], stat: 'magic', by: -5 });
    game.do('add-effect', { name: 'Palsy', targets: ['Gerd'], stat: 'ws', by: -50 });
    expect(game.gerd()).toMatchObject({ magic: 0, profile: { ws: 0 }, base: { magic: 3, profile: { ws: 40 } } });
  });

  test('badges tell of held power, a circle and a cast in progress', async () => {
    const game = await gerd({ caster: { circle: 'Flare' }, spell: { castingTime: '1 minute' } });
    game.act('channel', { rolled: [1] });
    expect(game.view('Gerd').badges).toMatchObject([
      { label: 'Channelled', tone: 'good' },
      { label: 'Circle for Flare', tone: 'good' },
    ]);
    game.act('begin-cast', { spell: 'Flare' });
    const { badges } = game.view('Gerd');
    expect(labelsOf(badges)).toEqual(['Casting Flare', 'Circle for Flare']);
    expect(badges[0].shortcuts).toEqual([
      { label: 'Roll', action: 'cast', input: { caster: 'Gerd', spell: 'Flare' } },
      { label: 'Disturb', action: 'disturb', input: { caster: 'Gerd' } },
      { label: 'Abandon', action: 'abandon-cast', input: { caster: 'Gerd' } },
    ]);
  });

  test.each([
    [{}, '55%', '55%'],
    [{ skills: ['channelling', 'channelling'], talents: ['aethyric-attunement'] }, '75%', 'untrained'],
    [{ skills: ['magical-sense'] }, 'untrained', '55%'],
    [{ magic: 0 }, 'untrained', 'untrained'],
  ])('%j has Channelling %s and Magical Sense %s', async (caster, channelling, sense) => {
    expect(sectionOf(await sheetOf(caster), 'Casting').stats).toMatchObject([
      { label: 'Channelling', value: channelling },
      { label: 'Magical Sense', value: sense },
    ]);
  });

  test('what bears on every Casting Roll is summed, with its reasons', async () => {
    const winds = [{ name: 'Barrow', extraDice: 2, active: true, announced: true }];
    const game = await gerd({ caster: { armour: 'medium', shield: true }, winds });
    game.do('add-effect', { name: 'Warpstone', targets: ['Gerd'], stat: 'casting', by: 2 });
    const [channelling, , burdens, wind] = sectionOf(game.view('Gerd'), 'Casting').stats;
    expect(reasonsOf(channelling)).toEqual(['Will Power 55']);
    expect(burdens.value).toBe('−2');
    expect(reasonsOf(burdens)).toEqual(['Medium armour -3', 'Shield -1', 'Warpstone 2']);
    expect(wind).toMatchObject({ label: 'Barrow', value: '2 dice more' });
  });

  test('only a wizard is offered a circle', async () => {
    expect(actionsOf(sectionOf(await sheetOf({}), 'Casting'))).toEqual(['channel', 'sense-winds', 'draw-circle']);
    expect(actionsOf(sectionOf(await sheetOf({ divine: true }), 'Casting'))).toEqual(['channel', 'sense-winds']);
  });

  test('spells are listed by lore, the easiest first', async () => {
    const spells = ['Fire Ball', 'Flare', 'Dispel', 'Cauterize', 'Move', 'Draft', 'Lost Art'];
    const sheet = await sheetOf({ spells }, { spells: [{ name: 'Draft' }] });
    expect(sheet.sections.slice(2, -4).map(({ title, items }) => [title, ...labelsOf(items)])).toEqual([
      ['Other spells', 'Draft', 'Flare'],
      ['Lesser Magic', 'Move', 'Dispel'],
      ['Arcane Lore (Fire)', 'Cauterize', 'Fire Ball'],
    ]);
  });

  test.each([
    [{}, undefined, []],
    [{ template: 'cone', magicMissile: true }, undefined, ['cone']],
    [{ magicMissile: true }, { Flare: 0 }, ['missile']],
    [{ range: 'touch' }, { 'a sulphur bead': 2 }, ['touch', 'ingredient ×2']],
    [{ ingredient: undefined }, { Flare: 2 }, []],
  ])('the spell %j with the stock %j is tagged %j', async (spell, ingredients, tags) => {
    const { items } = sectionOf(await sheetOf({ ingredients }, { spell }), 'Other spells');
    expect(items).toMatchObject([{ label: 'Flare', detail: 'CN 15, half action', tags }]);
  });

  test('a long spell is begun from the sheet in a fight, and cast outside one', async () => {
    const game = await gerd({ spell: { castingTime: '2 full actions' } });
    const shortcuts = () => sectionOf(game.view('Gerd'), 'Other spells').items[0].shortcuts;
    const input = { caster: 'Gerd', spell: 'Flare' };
    expect(shortcuts()).toEqual([{ label: 'Cast', action: 'cast', input }]);
    game.do('start-fight');
    expect(shortcuts()).toEqual([{ label: 'Begin', action: 'begin-cast', input }]);
  });

  test('talents are explained, and lores are not listed among them', async () => {
    const talents = ['fast-hands', 'Petty Magic (Arcane)', 'Dark Lore (Chaos)', 'Forbidden Dark Lore Books'];
    const section = sectionOf(await sheetOf({ talents }), 'Talents');
    expect(section.items).toEqual([
      { label: 'Fast hands', detail: expect.stringContaining('+20') },
      { label: 'Forbidden dark lore books' },
    ]);
    expect(section.note).toBeUndefined();
    expect(actionsOf(section)).toEqual(['learn-lore', 'learn', 'learn-talent']);
    expect(sectionOf(await sheetOf({ darkLorePrice: 200 }), 'Talents').note).toContain('200 experience');
  });

  test('gold and experience show only when they are counted', async () => {
    const fortune = async (caster) => sectionOf(await sheetOf(caster), 'Fortune');
    expect((await fortune({})).stats).toMatchObject([{ label: 'Fate Points', value: 0 }]);
    const counted = await fortune({ fatePoints: 2, gold: 0, experience: 50 });
    expect(valuesOf(counted)).toEqual({ 'Fate Points': 2, Experience: 50, 'Gold crowns': 0 });
    expect(actionsOf(counted)).toEqual(['stock-ingredient']);
  });

  test('disorders are listed', async () => {
    const { items } = sectionOf(await sheetOf({ disorders: ['Fear of fire'] }), 'Disorders');
    expect(items).toEqual([{ label: 'Fear of fire', tone: 'bad' }]);
  });
});

describe("a figure's sheet", () => {
  test('has its traits, Wounds, profile and defences', async () => {
    const profile = { ws: 1, bs: 2, s: 3, t: 4, ag: 5, int: 6, wp: 7, fel: 8 };
    const sheet = await orcSheet({ traits: ['undead', 'night-vision'], wounds: 4, maxWounds: 12, profile });
    expect(sheet).toMatchObject({
      subtitle: 'Undead, Night vision',
      meters: [{ label: 'Wounds', value: 4, max: 12 }],
      badges: [],
      sections: [{ title: 'Profile' }, { title: 'Defences' }],
    });
    expect(valuesOf(sheet.sections[0])).toEqual({ WS: 1, BS: 2, S: 3, T: 4, Ag: 5, Int: 6, WP: 7, Fel: 8, A: 1, M: 4 });
    expect((await orcSheet({})).subtitle).toBe('');
  });

  test('a characteristic shows its base and reasons only while an effect changes it', async () => {
    const game = await gerd({ figures: [{ name: 'Orc' }] });
    game.do('add-effect', { name: 'Palsy', targets: ['Orc'], stat: 'ws', by: -10 });
    const [ws, bs] = sectionOf(game.view('Orc'), 'Profile').stats;
    expect(ws).toMatchObject({ value: 20, base: 30 });
    expect(reasonsOf(ws)).toEqual(['Weapon Skill 30', 'Palsy -10']);
    expect(bs).toEqual({ label: 'BS', value: 30, path: 'profile.bs' });
  });

  test.each([
    [{ wounds: 0 }, ['Down']],
    [{ wounds: 1 }, []],
    [{ helpless: true }, ['Helpless']],
    [{ effects: [{ name: 'Stunned', rule: 'core.effects', tags: ['stunned'] }] }, ['Stunned']],
    [{ effects: [{ name: 'Shunned', rule: 'core.effects', tags: ['barred'] }] }, ['Barred from casting']],
  ])('%j is badged %j', async (orc, labels) => {
    expect((await orcSheet(orc)).badges).toMatchObject(labels.map((label) => ({ label, tone: 'bad' })));
  });

  test.each([
    [{}, { Armour: 'none', 'Armour points': 0, 'Against a touch': 'none' }],
    [
      { armour: 'heavy', shield: true },
      { Armour: 'heavy, shield', 'Armour points': 5, 'Against a touch': 'parry' },
    ],
    [
      { armourPoints: 2, skills: ['dodge-blow'] },
      { Armour: 'none', 'Armour points': 2, 'Against a touch': 'dodge' },
    ],
    [
      { armourPoints: { head: 3, arms: 3, body: 1 }, canParry: true, skills: ['dodge-blow'] },
      { Armour: 'none', Head: 3, Arms: 3, Body: 1, Legs: 0, 'Against a touch': 'dodge or parry' },
    ],
  ])('%j defends with %j', async (orc, defences) => {
    expect(valuesOf(sectionOf(await orcSheet(orc), 'Defences'))).toEqual({ 'Toughness Bonus': 3, ...defences });
  });

  test('magical armour adds to the points shown', async () => {
    const game = await gerd({ figures: [{ name: 'Orc', armour: 'light' }] });
    game.do('add-effect', { name: 'Ward', targets: ['Orc'], stat: 'armour', by: 2 });
    expect(valuesOf(sectionOf(game.view('Orc'), 'Defences'))['Armour points']).toBe(3);
  });
});
