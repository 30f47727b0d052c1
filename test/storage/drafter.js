// Makes a campaign, and stops for good just before the file would appear, after saying so on standard output.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { newGameFile } from '../../dist/library/node.js';

fs.renameSync = () => {
  fs.writeSync(1, 'drafted\n');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
};
syncBuiltinESMExports();
await newGameFile(process.argv[2], { ruleset: 'wfrp2e' });
