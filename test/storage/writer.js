// Writes to a campaign without end, confirming each entry on standard output.
import { writeSync } from 'node:fs';
import { openGameFile } from '../../dist/library/node.js';

const game = await openGameFile(process.argv[2]);
for (let next = game.log().length + 1; ; next++) {
  const { entry } = game.do('rename-campaign', { title: `Entry ${next}` });
  writeSync(1, `${entry}\n`);
}
