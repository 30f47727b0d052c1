import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/scratch.ts';

const PLANTED = {
  'engine/up.ts': ["import '../campaign/a.ts';", 'imports-point-up'],
  'effects/named.ts': ["import '../rulesets/index.ts';", 'imports-point-up'],
  'rulesets/whent/borrow.ts': ["import '../wizards/a.ts';", 'rule-sets-stand-alone'],
  'rulesets/magick/actions.ts': ["import '../wfrp1e/a.ts';", 'magick-takes-only-what-is-shared'],
  'campaign/named.ts': ["import '../rulesets/wizards/a.ts';", 'rule-sets-come-from-the-list'],
  'odds/disk.ts': ["import 'node:fs';", 'runs-in-a-browser'],
  'web/disk.ts': ["import '../storage/a.ts';", 'runs-in-a-browser'],
  'host/crypto.ts': ["import 'node:crypto';", 'runs-in-a-browser'],
  'host/adapter.ts': ["import '@hono/node-server/conninfo';", 'runs-in-a-browser'],
  'storage/errors.ts': ["import 'node:fs';", 'runs-in-a-browser'],
  'host/store.ts': ["import type { A } from '../storage/a.ts';", 'host-takes-interfaces'],
  'host/listen.ts': ["import type { A } from '../server/a.ts';", 'imports-point-up'],
  'campaign/route.ts': ["import '../host/route.ts';", 'imports-point-up'],
  'server/route.ts': ["import '../host/route.ts';", 'routes-stay-in-the-host'],
  'cli/sql.ts': ["import '@photostructure/sqlite';", 'sqlite-in-one-file'],
  'web/sql.ts': ["import '@sqlite.org/sqlite-wasm';", 'sqlite-in-one-file'],
  'storage/sql/disk.ts': ["import '../a.ts';", 'runs-in-a-browser'],
  'channel/socket.ts': ["import 'ws';", 'runs-in-a-browser'],
  'relay/curious.ts': ["import '../host/host.ts';", 'relay-reads-nothing'],
  'web/store.ts': ["import '../storage/sql/a.ts';", 'pages-hold-no-store'],
  'dice/circle.ts': ["import './back.ts';", 'no-cycles'],
};

const INNOCENT = {
  'campaign/a.ts': "import '../engine/a.ts';",
  'engine/a.ts': '',
  'host/route.ts': "import '../storage/errors.ts';",
  'host/host.ts': "import './route.ts';",
  'server/a.ts': "import 'node:http'; import '../host/host.ts';",
  'dice/back.ts': "import './circle.ts';",
  'storage/a.ts': "import 'node:fs';",
  'storage/sql/a.ts': '',
  'web/site/host/a.ts': "import '../../../storage/sql/a.ts';",
  'rulesets/index.ts': '',
  'rulesets/wizards/a.ts': '',
  'rulesets/wfrp1e/a.ts': '',
  'rulesets/wfrp1e/shared/a.ts': '',
  'rulesets/magick/a.ts': "import '../wfrp1e/shared/a.ts';",
};

test('each import rule catches a planted violation, and nothing else', () => {
  const root = scratchFolder();
  const planted = Object.entries(PLANTED).map(([file, [code]]) => [file, code]);
  for (const [file, code] of [...planted, ...Object.entries(INNOCENT)]) {
    mkdirSync(dirname(join(root, 'src', file)), { recursive: true });
    writeFileSync(join(root, 'src', file), code);
  }
  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const flags = ['src', '--config', resolve('.dependency-cruiser.cjs')];
  const cruise = (...more) =>
    spawnSync(process.execPath, [cruiser, ...flags, ...more], { cwd: root, encoding: 'utf8' });

  const { violations } = JSON.parse(cruise('--output-type', 'json').stdout).summary;
  const caught = violations.map(({ from, rule }) => `${from.replace('back', 'circle')} ${rule.name}`);
  const expected = Object.entries(PLANTED).map(([file, [, rule]]) => `src/${file} ${rule}`);
  expect(caught.sort()).toEqual(expected.sort());
  expect(cruise().status).toBeGreaterThan(0);
});
