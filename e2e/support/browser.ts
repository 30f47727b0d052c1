import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
];

/** The system's Chrome or Chromium: the one that SPELLWRIGHT_BROWSER names, or else the first on PATH. */
export function findBrowser(): string {
  const chosen = process.env.SPELLWRIGHT_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`SPELLWRIGHT_BROWSER names ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = chosen || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'The browser tests need Chrome or Chromium, and none is on PATH. Install one, or set SPELLWRIGHT_BROWSER to its path.',
  );
}
