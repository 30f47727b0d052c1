// Writes to a campaign without end, confirming each entry on standard output.
import { writeSync } from 'node:fs';
import { openGameFile } from '../../dist/library/node.js';

const game = await openGameFile(process.argv[2]);
for (;;) {
  const { entry } = game.do('pass-time', { seconds: 1 });
  writeSync(1, `${entry}\n`);
}
