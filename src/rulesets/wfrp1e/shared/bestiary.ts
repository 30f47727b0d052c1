// The creatures that spells summon. A number that no source gives is left at its default, and the notes say so.
import { STAT_LABELS, STATS } from './profile.ts';
import { FEARLESS } from './spells/conditions.ts';

/** M, WS, BS, S, T, W, I, A, Dex, Ld, Int, Cl, WP and Fel, with `?` for one that is not known. */
function beast(name: string, row: string, traits: readonly string[], note = '', more: object = {}) {
  const cells = row.split(' ');
  const known = STATS.flatMap((stat, place) => (cells[place] === '?' ? [] : [[stat, Number(cells[place])]]));
  const unknown = STATS.filter((_, place) => cells[place] === '?').map((stat) => STAT_LABELS[stat]);
  const notes = [note, unknown.length > 0 ? `Look up in your book: ${unknown.join(', ')}.` : ''].join(' ').trim();
  return { name, profile: Object.fromEntries(known), traits, notes, ...more };
}

const UNCHECKED = 'The profile is not checked against the rulebook.';
const SKELETON = ['undead', 'skeleton', 'unstable', FEARLESS];
const DAEMON = ['daemon', 'unstable', 'immune-ordinary'];
const BURNS = { flammable: true };

export const BESTIARY = [
  beast('Skeleton', '4 25 17 3 3 5 20 1 18 18 18 18 18 0', SKELETON, `Causes fear. ${UNCHECKED}`),
  beast('Skeleton Champion', '4 35 27 4 3 5 30 1 18 18 18 18 18 ?', SKELETON, 'Causes fear.'),
  beast('Skeleton Minor Hero', '4 45 37 4 4 9 40 2 28 28 28 28 28 ?', SKELETON, 'Causes fear.'),
  beast('Skeleton Major Hero', '4 55 47 4 4 13 50 3 28 28 28 28 28 ?', SKELETON, 'Causes fear.'),
  beast(
    'Zombie',
    '4 25 0 3 3 5 10 1 10 ? 14 14 14 0',
    ['undead', 'zombie', 'unstable', FEARLESS],
    `Causes fear. ${UNCHECKED}`,
  ),
  beast('Ghoul', '4 25 0 3 4 5 30 2 43 ? 18 43 43 0', ['undead'], `Its hits can paralyse. ${UNCHECKED}`),
  beast('Mummy', '3 33 0 4 5 23 30 2 24 89 43 43 89 0', ['undead'], `Causes fear. ${UNCHECKED}`, BURNS),
  beast(
    'Elemental',
    '9 90 90 9 9 90 90 9 90 90 90 90 90 ?',
    ['elemental', 'unstable'],
    'Size 10, less 1 for each 9 damage. W is inferred.',
  ),
  beast(
    'Lesser Daemon',
    '4 50 42 4 3 5 60 2 89 89 89 89 89 14',
    [...DAEMON, 'lesser-daemon', FEARLESS],
    `Flies, and causes fear. ${UNCHECKED}`,
  ),
  beast(
    'Greater Daemon',
    '6 90 93 7 7 59 100 10 89 89 89 89 89 ?',
    [...DAEMON, 'greater-daemon'],
    `Causes terror. ${UNCHECKED}`,
  ),
  beast('Daemonic Steed', '? ? ? ? ? ? ? ? ? ? ? ? ? ?', ['daemon']),
  beast('Treeman', '6 79 25 6 7 36 20 4 24 89 66 89 89 24', [], `Causes fear. ${UNCHECKED}`, { ...BURNS, armour: 2 }),
  beast('Swarm', '? ? ? ? ? ? ? ? ? ? ? ? ? ?', []),
  beast('Animated Sword', '6 57 0 4 5 6 ? 2 ? ? ? ? ? ?', []),
  beast(
    'Animated Water',
    '? 73 ? 6 ? ? ? 12 ? ? ? ? ? ?',
    ['immune-ordinary'],
    'One attack for each limb. A hit of 4 or more removes one.',
  ),
];
