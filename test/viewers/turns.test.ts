import { describe, expect, it } from 'vitest';
import { areasOnMap } from '../../src/viewers/areas.ts';
import { gameWith } from '../effects/support.ts';
import { DISPLAY, player, seat } from './support.ts';

const ORC = { name: 'Orc', speed: 40 };
const casters = [
  { name: 'Ada', speed: 60 },
  { name: 'Bo', speed: 20 },
];

function seats(spell, scene) {
  const { campaign } = gameWith(spell, { casters, figures: [ORC], ...scene });
  return { gm: seat(campaign), sam: seat(campaign, player('Sam', 'Ada')), display: seat(campaign, DISPLAY) };
}

const bytesOf = ({ sam, display }) =>
  JSON.stringify([sam.table(), display.table()], (key, value) => (/^(writtenAt|version)$/.test(key) ? 0 : value));

describe('the turn order in a view', () => {
  it('says whose turn it is and who is down, to players too', () => {
    const { gm, sam } = seats({}, {});
    gm.act('start-fight');
    expect(sam.table().turns).toBeUndefined();
    gm.act('next-turn');
    gm.act('take-blow', { who: 'Orc', damage: '10' });
    gm.act('next-turn');
    for (const { turns, creatures } of [gm.table(), sam.table()]) {
      expect(turns).toEqual({ order: ['Ada', 'Orc', 'Bo'], current: 'Bo' });
      expect(creatures.filter(({ down }) => down).map(({ name }) => name)).toEqual(['Orc']);
    }
  });

  it.each([
    ['first', 90, false],
    ['in the middle', 50, false],
    ['last', 10, false],
    ['first in an order set by hand', 90, true],
  ])('is the same for players with someone hidden %s as without them', (_, speed, byHand) => {
    const plain = seats({}, {});
    const haunted = seats({}, { figures: [ORC, { name: 'Lurker', hidden: true, speed }] });
    plain.gm.act('start-fight', { turns: true, order: byHand ? ['Bo', 'Ada'] : [] });
    haunted.gm.act('start-fight', { turns: true, order: byHand ? ['Lurker', 'Bo', 'Ada'] : [] });
    expect(haunted.gm.table().turns.order).toContain('Lurker');
    const seen = ({ gm, ...others }, turns: number) => {
      const views = new Set([bytesOf(others)]);
      for (let turn = 0; turn < turns; turn++) {
        gm.act('next-turn');
        views.add(bytesOf(others));
      }
      return [...views];
    };
    const perRound = byHand ? 2 : 3;
    const expected = seen(plain, 2 * perRound - 1);
    expect(expected).toHaveLength(2 * perRound);
    expect(seen(haunted, 2 * (perRound + 1) - 1)).toEqual(expected);
  });
});

describe('what lasts, in a view', () => {
  const cast = (gm, caster: string, targets: string[], more = {}) =>
    expect(gm.act('cast', { caster, spell: 'Spell', targets, ...more }).status).toBe('done');
  const effectOn = (who, name: string) => who.table().creatures.find((each) => each.name === name).effects[0];

  it("shows an effect's parts, and lets its bearer's player use it but not end it", () => {
    const onUse = [{ step: 'harm', amount: 2 }];
    const step = { step: 'effect', conditions: ['dazzled'], traits: ['flying'], rerolls: { count: 2 }, uses: 3, onUse };
    const { gm, sam } = seats({ duration: '1 hour', steps: [step] }, {});
    cast(gm, 'Bo', ['Ada']);
    const { states, tags, detail, shortcuts } = effectOn(sam, 'Ada');
    expect(states).toEqual([{ id: 'dazzled', label: 'Dazzled', detail: 'Slower.', rule: 'plain.cast' }]);
    expect(tags).toEqual(['Flying', '2 rerolls', '3 uses left']);
    expect(detail).toContain('Bo');
    expect(shortcuts.map(({ action }) => action)).toEqual(['use-effect']);
    expect(sam.act('use-effect', { ...shortcuts[0].input, targets: ['Orc'] }).status).toBe('done');
    expect(effectOn(sam, 'Ada').tags).toContain('2 uses left');
  });

  it("keeps a foe's area from the players until one of them is inside, or the GM shows it", () => {
    const { gm, sam } = seats(
      { duration: '1 hour', steps: [{ step: 'area', radius: 3 }] },
      { casters: [...casters, { name: 'Witch', side: 'foe' }] },
    );
    const place = (at: number[]) => expect(gm.act('place', { figure: 'Ada', at }).status).toBe('done');
    place([0, 0]);
    cast(gm, 'Witch', [], { centre: [9, 9] });
    const area = { name: 'Spell', from: [9, 9], yards: 3 };
    expect([areasOnMap(gm.look()), areasOnMap(sam.look())]).toEqual([[area], []]);
    place([9, 8]);
    expect(areasOnMap(sam.look())).toEqual([{ ...area, name: 'A spell' }]);
    place([0, 0]);
    const show = effectOn(gm, 'Witch').shortcuts.find(({ action }) => action === 'show-effect-note');
    gm.act(show.action, show.input);
    expect(areasOnMap(sam.look())).toEqual([area]);
  });
});
