import type { Vocabulary } from '../../../../effects/index.ts';
import { labelOf } from '../../../../engine/index.ts';
import { HEAD_OR_BODY, LOCATIONS } from '../armour.ts';
import { STAT_LABELS, type StatId } from '../profile.ts';
import { CONDITIONS, FEARLESS } from './conditions.ts';

export const UNITS = { roundSeconds: 10, turnSeconds: 60 };
const EFFECT_STATS = { ...STAT_LABELS, armour: 'Armour on every location' };

interface Test {
  readonly label: string;
  /** The characteristic that it is rolled under, if any. */
  readonly stat?: StatId;
  /** Traits or conditions with which it is passed without a roll. */
  readonly sparedBy?: readonly string[];
  readonly onlyInSpells?: boolean;
  readonly notAgainstOwn?: boolean;
}

export const TESTS: Readonly<Record<string, Test>> = {
  magic: { label: 'Magic', stat: 'wp', notAgainstOwn: true },
  ws: { label: 'Weapon Skill', stat: 'ws' },
  bs: { label: 'Ballistic Skill', stat: 'bs' },
  s: { label: 'Strength', stat: 's' },
  t: { label: 'Toughness', stat: 't' },
  i: { label: 'Initiative', stat: 'i' },
  dex: { label: 'Dexterity', stat: 'dex' },
  ld: { label: 'Leadership', stat: 'ld' },
  int: { label: 'Intelligence', stat: 'int' },
  cl: { label: 'Cool', stat: 'cl' },
  wp: { label: 'Will Power', stat: 'wp' },
  fel: { label: 'Fellowship', stat: 'fel' },
  fear: { label: 'Fear', stat: 'cl', sparedBy: [FEARLESS, 'frenzied'] },
  terror: { label: 'Terror', stat: 'cl', sparedBy: [FEARLESS, 'frenzied'] },
  poison: { label: 'Poison', stat: 't', sparedBy: ['immune-poison'] },
  disease: { label: 'Disease', stat: 't' },
  mastery: { label: 'Mastery', stat: 'wp', onlyInSpells: true },
  outranking: { label: 'Level', onlyInSpells: true },
  banishing: { label: 'Banishing', onlyInSpells: true },
};

export const VOCABULARY: Vocabulary = {
  tests: TESTS,
  stats: EFFECT_STATS,
  conditions: CONDITIONS,
  meters: { wounds: 'Wounds', power: 'Magic points', disorders: 'Disorders' },
  protections: { toughness: 'Toughness', armour: 'Armour' },
  locations: Object.fromEntries([...LOCATIONS, HEAD_OR_BODY].map((location) => [location, labelOf(location)])),
  traits: [
    ...['undead', 'skeleton', 'zombie', 'ethereal', 'daemon', 'lesser-daemon', 'greater-daemon', 'elemental'],
    ...['animal', 'giant-animal', 'object', 'unstable', 'stupid', FEARLESS, 'immune-ordinary', 'immune-fire'],
  ],
  level: 'level',
  numbers: ['wp'],
  units: UNITS,
};
