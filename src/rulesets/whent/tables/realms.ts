import * as z from 'zod';
import { defineTable } from '../../../engine/index.ts';
import { HELMETS, type Realm, VOICES } from '../ids.ts';
import { bonusSchema } from '../records/shapes.ts';

const load = z.strictObject({ freePounds: z.number().min(0), perPounds: z.number().positive(), modifier: bonusSchema });

const row = z.strictObject({
  hands: z.array(bonusSchema).length(3).describe('For 0, 1 and 2 free hands.'),
  voice: z.record(z.enum(VOICES), bonusSchema),
  helmet: z.record(z.enum(HELMETS), bonusSchema),
  armour: z.array(bonusSchema).length(20).describe('For armour types 1 to 20.'),
  living: load.optional(),
  organic: load.optional(),
  inorganic: load.optional(),
});

export type RealmColumn = z.output<typeof row>;

const ESSENCE: RealmColumn = {
  hands: [-30, 0, 10],
  voice: { none: -5, whisper: 0, normal: 0, shout: 5 },
  helmet: { none: 0, leather: -20, 'leather-and-metal': -30, metal: -40 },
  armour: [0, 0, 0, 0, -10, -10, -20, -20, -25, -25, -40, -50, -40, -40, -70, -70, -45, -45, -75, -90],
  living: { freePounds: 50, perPounds: 5, modifier: -1 },
  organic: { freePounds: 10, perPounds: 1, modifier: -1 },
  inorganic: { freePounds: 5, perPounds: 1, modifier: -2 },
};

const CHANNELING: RealmColumn = {
  hands: [-20, 0, 5],
  voice: { none: -10, whisper: 0, normal: 5, shout: 10 },
  helmet: { none: 0, leather: 0, 'leather-and-metal': -10, metal: -20 },
  armour: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -30, -30, -60, -60, -35, -35, -60, -75],
  inorganic: { freePounds: 10, perPounds: 1, modifier: -1 },
};

const MENTALISM: RealmColumn = {
  hands: [0, 0, 0],
  voice: { none: 0, whisper: 0, normal: 0, shout: 0 },
  helmet: { none: 0, leather: -30, 'leather-and-metal': -40, metal: -60 },
  armour: Array.from({ length: 20 }, () => 0),
};

function column(realm: Realm, name: string, values: RealmColumn, standIn = false) {
  const summary = 'Hands, voice, helmet, armour and load, in one row. Any penalty forces a maneuver.';
  const about = { id: `${realm}Modifiers`, title: `${name} casting modifiers`, summary, standIn };
  return defineTable({ ...about, rule: 'whent.base.modifiers', row, rows: [values] });
}

export const REALM_COLUMNS = {
  channeling: column('channeling', 'Channeling', CHANNELING),
  essence: column('essence', 'Essence', ESSENCE),
  mentalism: column('mentalism', 'Mentalism', MENTALISM),
  arcane: column('arcane', 'Arcane', ESSENCE, true),
};
