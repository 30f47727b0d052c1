import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { scratchFolder } from './scratch.ts';

/** The built command, which `npm test` builds first. */
export const BIN = resolve('dist/cli/main.js');

/** A shell in an empty folder. Each command is a list of words, or one text split at its spaces. */
export function terminal() {
  const cwd = scratchFolder();
  const env = { PATH: process.env.PATH, HOME: cwd };
  const wordsOf = (command) => (typeof command === 'string' ? command.split(' ') : command);
  const run = (command, more = {}) => {
    const options = { cwd, encoding: 'utf8', maxBuffer: 1e9, ...more, env: { ...env, ...more.env } };
    return spawnSync(process.execPath, [BIN, ...wordsOf(command)], options);
  };
  return {
    cwd,
    run,
    start: (command) => spawn(process.execPath, [BIN, ...wordsOf(command)], { cwd, env }),
    json(command, more = {}) {
      const { stdout, stderr } = run([...wordsOf(command), '--json'], more);
      if (stderr) throw new Error(stderr);
      return JSON.parse(stdout);
    },
    write(name, content) {
      const isData = typeof content === 'object' && !(content instanceof Uint8Array);
      writeFileSync(join(cwd, name), isData ? stringify(content) : content);
      return join(cwd, name);
    },
  };
}
