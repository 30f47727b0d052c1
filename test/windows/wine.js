// Starts Windows' own Node. Under Wine it can neither write to a Unix pipe nor connect to a port, so its output goes
// through files, and requests to its server come from this side.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const [nodeExe, outputFolder] = process.argv.slice(2);
const inDist = (path) => `Z:${fileURLToPath(new URL(`../../dist/${path}`, import.meta.url))}`;
const BIN = inDist('cli/main.js');
let started = 0;

function start(words) {
  const paths = ['out', 'err'].map((name) => join(outputFolder, `${++started}.${name}`));
  const files = paths.map((path) => openSync(path, 'w'));
  const child = spawn('wine', [nodeExe, ...words], { stdio: ['ignore', ...files] });
  for (const file of files) closeSync(file);
  const output = () => ({ stdout: readFileSync(paths[0], 'utf8'), stderr: readFileSync(paths[1], 'utf8') });
  return { child, output, ended: once(child, 'exit').then(([status]) => ({ status, ...output() })) };
}

async function succeed(words) {
  const { status, stdout, stderr } = await start(words).ended;
  assert.deepEqual([status, stderr], [0, ''], `${words.join(' ')} exited with ${status}: ${stderr}`);
  return stdout;
}

export const attempt = (...words) => start([BIN, ...words]).ended;
export const run = async (...words) => JSON.parse(await succeed([BIN, ...words, '--json']));

/** Runs code that may use `fs` and `library`, and gives what it prints. */
export function script(code) {
  const library = JSON.stringify(`file:///${inDist('library/node.js')}`);
  return succeed(['--input-type=module', '-e', `import fs from 'fs'; import * as library from ${library}; ${code}`]);
}

export async function startServer(folder) {
  const { child, output, ended } = start([BIN, 'serve', '--data', folder, '--port', '0', '--json']);
  while (!output().stdout.endsWith('\n')) {
    assert.equal(child.exitCode ?? child.signalCode, null, `serve ended: ${output().stderr}`);
    await pause(100);
  }
  const { origin, hash } = new URL(JSON.parse(output().stdout).url);
  const headers = { authorization: `Bearer ${hash.replace('#key=', '')}`, connection: 'close' };
  async function call(path, body) {
    const reply = await fetch(origin + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
    const text = await reply.text();
    assert.equal(reply.status, 200, text + output().stderr);
    return path.startsWith('/api') ? JSON.parse(text) : text;
  }
  return { call, stop: () => child.kill('SIGKILL') && ended };
}
