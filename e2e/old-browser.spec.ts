// Chromium 94 cannot be installed, so today's is made to forget what came after it.
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import postcss from 'postcss';
import { expect, test } from './support/index.ts';
import { layoutFaults } from './support/layout.ts';
import { settled } from './support/tour.ts';

const ASSETS = new URL('../dist/web/assets/', import.meta.url);
const NEWER_STYLES =
  /@layer|:has\(|color-mix\(|light-dark\(|oklch\(|subgrid|\d(?:[dsl]v[hw]|cq[iwhb])\b|width\s*[<>]|&/;
const NEWER_FUNCTIONS =
  /\b(?:structuredClone\(|(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync|AbortSignal\.any|URL\.parse|(?:is|to)WellFormed|showPopover|Response\.json)\b/;

const built = (pattern: RegExp) =>
  readdirSync(ASSETS)
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(new URL(name, ASSETS), 'utf8') }));

async function asTelevision(page: Page) {
  await page.addInitScript(() => {
    for (const name of ['findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with']) {
      Reflect.deleteProperty(Array.prototype, name);
    }
    Reflect.deleteProperty(window, 'structuredClone');
    Reflect.deleteProperty(AbortSignal.prototype, 'throwIfAborted');
    Reflect.deleteProperty(AbortSignal, 'timeout');
    const { supports } = CSS;
    CSS.supports = (...asked) => !/color-mix|:has/.test(asked.join()) && supports(...asked);
  });
  await page.route('**/*.css', async (route) => {
    const root = postcss.parse(await (await route.fetch()).text());
    root.walkAtRules(/^(layer|container)$/, (rule) => void rule.remove());
    root.walkRules(/:has\(/, (rule) => void rule.remove());
    await route.fulfill({ contentType: 'text/css', body: root.toString() });
  });
}

test('the build asks nothing of a browser that Chromium 94 lacks', () => {
  const [older] = built(/^older-.*\.css$/);
  const root = postcss.parse(older.text);
  // A container query only refines a layout that works without it.
  root.walkAtRules('container', (rule) => void rule.remove());
  expect(root.toString().match(NEWER_STYLES)?.[0]).toBeUndefined();
  const calls = built(/\.js$/).flatMap(
    ({ name, text }) => text.match(NEWER_FUNCTIONS)?.map((call) => `${name}: ${call}`) ?? [],
  );
  expect(calls).toEqual([]);
});

test('the display keeps its layout on an old television', async ({ app, page }) => {
  const path = '/campaigns/wfrp1e-sample';
  await app.api(`${path}/commands`, { type: 'act', action: 'next-round' });
  const [link] = (await app.api(`${path}/links`, { role: 'display', name: 'Television' })).urls;
  await page.setViewportSize({ width: 1920, height: 1080 });
  async function boxes() {
    await page.getByRole('article').first().waitFor();
    await settled(page);
    return page
      .locator('header, main, main > *, article')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  }
  await page.goto(link);
  const modern = await boxes();

  await asTelevision(page);
  await page.reload();
  await expect(page.locator('script[src*=older]')).toBeAttached();
  await expect.poll(boxes).toEqual(modern);
  expect(await layoutFaults(page)).toEqual([]);
});

test('a browser that is too old is told so', async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Object, 'hasOwn'));
  await page.route('**/assets/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(app.link());
  await expect(page.getByText('This browser is too old')).toBeVisible();
});
