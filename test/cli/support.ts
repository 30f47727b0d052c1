import { terminal } from '../support/cli.ts';

export const SCENE = {
  ruleset: 'wfrp1e',
  spells: [{ name: 'Ember Spark', type: 'battle', level: 1, cost: 5 }],
  casters: [{ name: 'Éowa', careers: { wizard: 2 }, powerLevel: 22, magicPoints: 7, spells: ['Ember Spark'] }],
};

/** With 7 points she needs 7 or less on 2d6, and the spell costs 5. */
export const cast = (...flags) => ['cast', 'eowa', 'ember spark', ...flags];

/** A shell in a folder that holds one campaign. */
export function table(scene = SCENE) {
  const shell = terminal();
  shell.write('scene.yaml', scene);
  shell.json('new game.spellwright --from scene.yaml');
  return { ...shell, points: () => shell.json('sheet eowa').magicPoints };
}
