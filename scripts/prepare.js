// Builds the package on `npm ci`, `npm pack` and an install from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A global install from git runs this without the development dependencies, and with settings that would send them elsewhere.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|dry_run|json)$/i.test(name)),
);
const run = (command) => execSync(command, { env, stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/vite')) run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
run('npm run -s build');
