import runes from '../../examples/runes/index.js';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { setUpScene } from '../../src/campaign/scenes/setup.ts';
import { gameOf } from '../support/play.ts';

export const FROST = { caster: 'Sigrun', spell: 'Frost' };

/** The example rule set is small enough to show the engine alone. Frost needs 7 on Sigrun's 2d6, and costs 2. */
export function runeGame(scene = {}, ruleSet = runes) {
  const { start } = setUpScene(ruleSet, {
    ruleset: 'runes',
    casters: [
      { name: 'Sigrun', lore: 2, runes: ['Frost'] },
      { name: 'Kétil', runes: ['Glimmer'] },
    ],
    figures: [{ name: 'Wight', wounds: 12 }],
    ...scene,
  });
  return gameOf(new Campaign(ruleSet, new MemoryStore(start)));
}

export const breathOf = (game, name = 'Sigrun') => game.sheet(name).breath;
