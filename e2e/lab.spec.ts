import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from './support/index.ts';

const answerOn = (page: Page) => page.getByRole('region', { name: 'Answer' });
const ask = (page: Page, kind: string) => page.getByRole('radio', { name: kind }).check({ force: true });

async function downloaded(page: Page, press: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a sweep is charted, downloaded, saved and opened again @both', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp2e-sample/lab'));
  const answer = answerOn(page);
  await page.getByLabel('Compare across').selectOption('dice');
  await page.getByLabel('Across: Dice', { exact: true }).fill('1..3');
  await page.getByLabel('What if').selectOption('caster.magic');
  await page.getByLabel(/^If: /).fill('3');
  // Three d10 hold a match 28 times in 100.
  await expect(answer.getByRole('row', { name: /^3 .* 28%/ })).toBeVisible();
  await expect(answer.getByText('Exact', { exact: true })).toBeVisible();
  await expect(answer.getByRole('img', { name: 'Chart: Chance by Dice' }).locator('svg')).toBeVisible();
  await expectAccessible(page);

  const chart = await downloaded(page, () => page.getByRole('button', { name: /Download the chart/ }).click());
  expect(chart).toMatch(/^<svg.*\(exact\).*Curse or wrath/s);
  await page.getByRole('button', { name: 'Data' }).click();
  const data = await downloaded(page, () => page.getByRole('menuitem', { name: 'Download CSV' }).click());
  expect(data).toContain('3,chance,Curse or wrath,,0.28,exact,7,25');

  await page.getByRole('button', { name: 'Save question' }).click();
  await page.getByLabel('Name').fill('More dice');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Saved (1)' })).toBeVisible();
  await ask(page, 'Plain dice');
  await expect(answer.getByRole('heading', { name: 'Odds of 2d6' })).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: 'Saved (1)' }).click();
  await page.getByRole('button', { name: 'More dice', exact: true }).click();
  await expect(answer.getByRole('row', { name: /^3 .* 28%/ })).toBeVisible();
});

test('a long simulation shows progress, leaves the page free, and can be cancelled', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp1e-sample/lab'));
  const answer = answerOn(page);
  await ask(page, 'Plain dice');
  await page.getByLabel('Dice', { exact: true }).fill('200d1000');
  await page.getByText('Simulation', { exact: true }).click();
  await page.getByLabel('Samples', { exact: true }).fill('10000000');
  await expect(answer.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d*[1-9]/);
  await answer.getByRole('button', { name: 'Cancel' }).click();
  await expect(answer.getByText('Cancelled')).toBeVisible();
  await page.getByLabel('Samples', { exact: true }).fill('500');
  await expect(answer.getByText('Sampled from 500 runs, seed 1')).toBeVisible();
  await expect(answer.getByText(/never seen may still happen/)).toBeVisible();
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('the answer is one tap away, and its table fits the screen', async ({ page, app }) => {
    await page.goto(app.link('/c/wfrp2e-sample/lab'));
    const heading = answerOn(page).getByRole('heading', { level: 2 });
    await expect(heading).toContainText('Odds:');
    await expect(heading).not.toBeInViewport();
    await expect(page.getByRole('button', { name: 'See the answer' })).toBeInViewport();
    await page.getByRole('button', { name: 'See the answer' }).tap();
    await expect(heading).toBeInViewport();
    const chances = answerOn(page)
      .getByRole('region')
      .filter({ has: page.getByRole('table') })
      .first();
    expect(await chances.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  test('every kind of question has an answer', async ({ page, app }) => {
    await page.goto(app.link('/c/magick-sample/lab'));
    const titles = {
      Advice: 'Advice:',
      'Until dry': 'Forecast:',
      'Long-run risk': 'At least once',
      'An evening': 'An evening:',
      Recovery: 'Time to recover:',
    };
    for (const [kind, title] of Object.entries(titles)) {
      await ask(page, kind);
      await expect(answerOn(page).getByRole('heading', { level: 2 })).toContainText(title);
      await expectAccessible(page);
    }
  });
});
