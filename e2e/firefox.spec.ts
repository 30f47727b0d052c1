// The clipboard and downloads differ most between browsers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { FIREFOX, startFirefox } from './support/firefox.ts';
import { startApp } from './support/server.ts';

const TEXT = `document.querySelector('textarea')?.value`;

test('Firefox copies a recap, downloads it, and takes a paste into an import and a table', async () => {
  test.skip(FIREFOX === undefined, 'Firefox is not on PATH.');
  test.slow();
  const app = await startApp();
  const tab = await startFirefox(FIREFOX ?? '');
  const screen = (path: string) => tab.open(app.link(`/c/wfrp2e-sample/${path}`));
  const shown = (expression: string) => expect.poll(() => tab.read(expression), { timeout: 45_000 });
  async function copy(text: string) {
    await tab.click('h1');
    await tab.read(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  }
  try {
    await screen('log');
    await tab.click('button', 'Recap');
    await shown(TEXT).toMatch(/^# Ambush/);
    const story = await tab.read(TEXT);
    await tab.click('button', 'Copy');
    await shown('document.body.innerText').toContain('The recap is copied.');
    await tab.click('button', 'Download');
    const downloads = () => readdirSync(tab.folder).filter((name) => name.endsWith('.md'));
    await expect.poll(() => downloads().map((name) => readFileSync(join(tab.folder, name), 'utf8'))).toEqual([story]);

    await screen('import');
    await tab.click('textarea');
    await tab.control('v');
    await shown(TEXT).toBe(story);

    await copy('Name\tCN\nWitchlight\t7');
    await tab.control('v');
    await shown('document.body.innerText').toContain('Import 1 spell');

    await copy('4\tSour milk\n9\tCold hands');
    await screen('house-rules?table=minorCurses');
    await tab.click('[aria-label="Up to, row 1"]');
    await tab.control('v');
    await shown(`document.querySelector('[aria-label="Name, row 2"]').value`).toBe('Cold hands');
  } finally {
    await tab.close();
    await app.close();
  }
});
