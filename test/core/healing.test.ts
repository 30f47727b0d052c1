import { expect, test } from 'vitest';
import { newGame } from '../../src/library/index.ts';

test.each(['wfrp2e', 'wfrp1e', 'magick'])(
  'in %s, time spent on a wound that is cured does not heal the next',
  async (ruleset) => {
    const game = await newGame({ ruleset, casters: [{ name: 'Ada' }] });
    const whole = game.sheet('Ada').wounds;
    const woundsAfter = (wounds, hours) => {
      game.do('edit-caster', { name: 'Ada', data: { wounds } });
      game.do('pass-time', { hours, activity: 'sleep' });
      return game.sheet('Ada').wounds;
    };
    expect([woundsAfter(4, 23), woundsAfter(whole, 48), woundsAfter(4, 23)]).toEqual([4, whole, 4]);
    // Six days towards a heavy wound are not a day towards a light one.
    expect([woundsAfter(1, 120), woundsAfter(4, 23), woundsAfter(4, 1)]).toEqual([1, 4, 5]);
  },
);
