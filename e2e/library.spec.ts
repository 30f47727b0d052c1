import { expect, test } from '@playwright/test';
import { build } from 'vite';

test('the built library runs in a browser', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'dist/library/index.js', name: 'spellwright', formats: ['iife'] },
    },
  });
  await page.addScriptTag({ content: output[0].code });
  const result = await page.evaluate(async () => {
    const game = await globalThis.spellwright.newGame(`
      ruleset: wfrp2e
      spells: [{ name: Flare, castingNumber: 15 }]
      casters: [{ name: Gerd, magic: 3, spells: [Flare] }]`);
    const flare = { caster: 'Gerd', spell: 'Flare' };
    return [game.odds('cast', flare).odds.success, game.do('cast', { ...flare, rolled: [4, 6, 9] }).outcome.total];
  });
  expect(result).toEqual(['81/125', 19]);
});
