import { expect, test } from 'vitest';
import { table } from './support.ts';

const SCENE = {
  ruleset: 'wfrp2e',
  casters: [{ name: 'Ada', magic: 1 }],
  figures: [{ name: 'Orc', wounds: 6, profile: { t: 30 } }],
};

test('a blow has odds, and the party shows turns, conditions and who is down', () => {
  const shell = table(SCENE);
  // 1d10 + 3 less a Toughness Bonus of 3 takes 6 Wounds on a 6 or more.
  expect(shell.json('odds take-blow Orc --damage 1d10+3').consequences['Targets down'][1]).toBe('1/2');
  shell.json('do start-fight --order Ada,Orc');
  shell.json('do take-blow Orc --damage 9');
  shell.json('do add-effect Stunned Ada');
  const { turns, creatures } = shell.json('party');
  expect(turns).toEqual({ order: ['Ada', 'Orc'], current: 'Ada' });
  const { stdout } = shell.run(['party']);
  expect(stdout).toMatch(/→ Ada\s+Orc \(down\)/);
  expect(stdout).toContain(creatures[0].effects[0].states[0].detail);
});
