// Runs the four builds side by side. Each writes its own files in dist/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
const builds = ['node', 'types', 'web', 'site'].map((name) =>
  once(spawn(`npm run -s build:${name}`, { shell: true, stdio: 'inherit' }), 'close'),
);
if ((await Promise.all(builds)).some(([code]) => code !== 0)) process.exitCode = 1;
