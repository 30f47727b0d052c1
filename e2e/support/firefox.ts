// The system's Firefox, through its own WebDriver BiDi interface. Playwright needs commands that the ESR does not have.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';

const CONTROL = '\uE009';

export const FIREFOX = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

async function connect(output: NodeJS.ReadableStream) {
  let address: string | undefined;
  for await (const line of createInterface(output)) {
    address = /ws:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (address) break;
  }
  output.resume();
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  return async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const [message] = await once(socket, 'message');
    const reply = JSON.parse(String(message));
    if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
}

/** One tab, whose downloads go to `folder`. */
export async function startFirefox(path: string) {
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-firefox-'));
  const settings = { 'browser.download.folderList': 2, 'browser.download.dir': folder };
  const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(folder, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--no-remote', '--profile', folder, '--remote-debugging-port=0'];
  const child = spawn(path, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  const send = await connect(child.stderr);
  await send('session.new', { capabilities: {} });
  const { context } = (await send('browsingContext.getTree', {})).contexts[0];
  const evaluate = async (expression: string) =>
    (await send('script.evaluate', { expression, target: { context }, awaitPromise: true })).result;
  const perform = (type: string, actions: object[]) =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] });
  return {
    folder,
    open: (url: string) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    read: async (expression: string) => (await evaluate(expression))?.value,
    /** Clicks the first match of a selector that has this text. */
    async click(selector: string, text = '') {
      const find = `[...document.querySelectorAll('${selector}')].find((each) => each.textContent.includes('${text}'))`;
      await expect.poll(async () => (await evaluate(find))?.type, { message: `${selector} ${text}` }).toBe('node');
      await evaluate(`${find}.scrollIntoView({ block: 'center' })`);
      const origin = { type: 'element', element: { sharedId: (await evaluate(find)).sharedId } };
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await perform('pointer', [{ type: 'pointerMove', x: 0, y: 0, origin }, ...presses]);
    },
    control: (key: string) =>
      perform('key', [
        ...[CONTROL, key].map((value) => ({ type: 'keyDown', value })),
        ...[key, CONTROL].map((value) => ({ type: 'keyUp', value })),
      ]),
    async close() {
      await Promise.all([once(child, 'exit'), send('browser.close', {})]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
