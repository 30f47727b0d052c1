import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './support/index.ts';

test('a campaign from the first release is offered the new spells, with a preview and an undo', async ({
  app,
  page,
}) => {
  copyFileSync('test/released/format-1/wfrp2e.spellwright', join(app.dataDir, 'old.spellwright'));
  await page.goto(app.link('/c/old/spells'));
  const offer = page.getByRole('button', { name: 'See what changes' });
  await expect(offer).toBeVisible();
  await offer.click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Blessing of Might');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: /^Update/ }).click();
  await expect(offer).toHaveCount(0);
  await page.getByRole('button', { name: /^Undo/ }).last().click();
  await expect(offer).toBeVisible();
});
