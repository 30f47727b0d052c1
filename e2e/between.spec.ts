import { expect, expectAccessible, tableOn, test } from './support/index.ts';

test('a campaign is converted, copied from, deleted and brought back on the home screen', async ({
  app,
  page,
}, info) => {
  const { button, choose, dialog } = tableOn(page);
  async function look(name: string) {
    await expectAccessible(page);
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
  }
  await app.api('/campaigns', { ruleset: 'wfrp1e', title: 'Old Guard', sample: true });
  await app.api('/campaigns', { ruleset: 'wfrp1e', title: 'Next Year' });
  const [caster] = (await app.api('/campaigns/old-guard/copy')).casters;
  await page.goto(app.link());

  await choose('Manage Old Guard', 'Copy to another campaign');
  await dialog.getByLabel('To', { exact: true }).selectOption('next-year');
  await dialog.getByText(caster, { exact: true }).click();
  await expect(dialog.getByRole('row', { name: caster })).toContainText('New there');
  await page.setViewportSize({ width: 390, height: 844 });
  await look('copy');
  await page.setViewportSize({ width: 1280, height: 800 });
  await dialog.getByRole('button', { name: 'Copy', exact: true }).click();
  const cards = page.getByRole('listitem');
  await expect(cards.filter({ hasText: 'Next Year' })).toContainText(caster);

  await choose('Manage Old Guard', 'Convert to Magick');
  await expect(dialog.getByRole('table', { name: caster })).toContainText('Magic points');
  await look('convert');
  await button('Make the Magick campaign').click();
  await expect(page.getByRole('region', { name: 'Casters' })).toContainText(caster);
  await page.goto(app.link('/c/old-guard/log'));
  await button('Recap').click();
  await expect(dialog.getByRole('textbox')).toHaveValue(/casts/);
  await look('recap');
  await page.goto(app.link());
  await expect(cards.filter({ hasText: 'Converted from Old Guard' })).toContainText('Not played yet');

  await choose('Manage Next Year', 'Delete');
  await dialog.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Next Year' })).toBeHidden();
  await page.getByText('Deleted (1)').click();
  await look('home');
  await button('Bring back').click();
  await expect(cards.filter({ hasText: 'Next Year' })).toContainText(caster);
});
