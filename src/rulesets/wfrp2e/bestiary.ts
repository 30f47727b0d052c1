import { CHARACTERISTICS } from './records/schemas.ts';

/** WS, BS, S, T, Ag, Int, WP and Fel, then Attacks, Wounds, Movement and any Flying Movement. */
function beast(name: string, numbers: readonly number[], traits: readonly string[], more: object = {}) {
  const [attacks, wounds, movement, flying] = numbers.slice(CHARACTERISTICS.length);
  const profile = Object.fromEntries(CHARACTERISTICS.map((id, place) => [id, numbers[place]]));
  return { name, profile, attacks, wounds, movement, ...(flying && { flying }), traits, skills: [], ...more };
}

const MINDLESS_DEAD = ['undead', 'mindless', 'frightening'];
const DAEMON = ['daemon', 'fearless', 'frightening'];
const DAEMON_SKILLS = { skills: ['dodge-blow', 'intimidate', 'perception'] };

export const SKELETON = beast('Skeleton', [25, 20, 30, 30, 25, 0, 0, 0, 1, 10, 4], ['skeleton', ...MINDLESS_DEAD], {
  armourPoints: { head: 1, body: 1 },
});

export const BESTIARY = [
  SKELETON,
  beast('Zombie', [25, 0, 35, 35, 10, 0, 0, 0, 1, 12, 4], ['zombie', ...MINDLESS_DEAD], {
    armourPoints: { arms: 1, body: 1 },
  }),
  beast('Wight', [40, 35, 45, 45, 30, 25, 35, 20, 1, 15, 4], ['wight', 'undead', 'frightening'], {
    armourPoints: 3,
    shield: true,
    skills: ['perception'],
  }),
  beast('Lesser daemon', [50, 40, 45, 45, 50, 35, 50, 15, 2, 15, 4, 6], DAEMON, DAEMON_SKILLS),
  beast('Imp', [33, 0, 40, 33, 40, 30, 33, 15, 1, 12, 3, 6], DAEMON, DAEMON_SKILLS),
  beast('Raven', [38, 0, 10, 10, 38, 12, 24, 0, 2, 6, 2, 8], ['animal', 'keen-senses'], {
    skills: ['perception', 'perception', 'perception'],
  }),
  beast('Wolf', [30, 0, 30, 30, 40, 14, 25, 0, 1, 10, 6], ['animal', 'keen-senses'], {
    skills: ['follow-trail', 'perception', 'perception'],
  }),
  beast('Bear', [33, 0, 52, 47, 25, 10, 25, 0, 2, 20, 4], ['animal', 'keen-senses', 'unsettling'], {
    skills: ['perception'],
  }),
];
