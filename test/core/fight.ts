import { player, seat, startScene } from '../viewers/support.ts';

const spells = ['Dart', 'Hex', 'Burst', 'Grasp', 'Shadow Cloak'];

/** Every spell needs 3. A Dart takes its d10 from the Orc's 11 Wounds, since Damage and Toughness cancel. */
export const FIGHT = {
  ruleset: 'wfrp2e',
  title: 'A fight',
  spells: [
    { name: 'Dart', castingNumber: 3, damage: 3 },
    { name: 'Hex', castingNumber: 3, resist: 'wp', duration: '3 rounds' },
    { name: 'Burst', castingNumber: 3, range: 48, template: 'small', damage: 3 },
    { name: 'Grasp', castingNumber: 3, range: 'touch', duration: '3 rounds' },
    { name: 'Shadow Cloak', castingNumber: 3, range: 'self', duration: '3 rounds' },
  ],
  casters: [
    { name: 'Gerd', magic: 2, wounds: 12, profile: { wp: 55, ws: 40, t: 30 }, spells },
    { name: 'Ada', magic: 2, wounds: 12, profile: { wp: 45, t: 30 }, spells },
  ],
  figures: [
    { name: 'Orc', wounds: 11, profile: { t: 30, wp: 30 } },
    { name: 'Rat', wounds: 20, profile: { t: 30, wp: 30 } },
  ],
};

export const DART = { caster: 'Gerd', spell: 'Dart', dice: 2, targets: ['Orc'] };
export const HEX = { ...DART, spell: 'Hex' };

/** The GM, Sam who plays Gerd and Kim who plays Ada. */
export async function fight(scene = {}) {
  const campaign = await startScene({ ...FIGHT, ...scene });
  const gm = seat(campaign);
  const seatOf = (name, creature) =>
    seat(campaign, { ...player(name, creature), keys: [gm.look().keyOfCreature(creature)] });
  return {
    campaign,
    gm,
    sam: seatOf('Sam', 'Gerd'),
    kim: seatOf('Kim', 'Ada'),
    /** Does an action as the GM, and gives its entry's number. */
    must(action, input = {}, rolled?) {
      const { entry, headline } = gm.act(action, input, { rolled, ask: false });
      if (!entry) throw new Error(`${action} was not done: ${headline}`);
      return entry.seq;
    },
    creature: (name) => campaign.world().creature(name),
    lastFaces: () => campaign.log().at(-1).faces,
  };
}
