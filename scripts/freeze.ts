// Writes down what a release promises: adds the public names that the manual shows to the list, and saves a campaign of
// each rule set in the present format if there is none yet. `--again` remakes those of a format that is not yet released.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { latestFormat } from '../src/formats/migrations.ts';
import { publicNames } from '../test/released/interface.ts';
import { manualIn, shows } from '../test/released/manual.ts';
import { freezeCampaigns } from './freeze/campaigns.ts';

const { values } = parseArgs({ options: { again: { type: 'boolean' } } });

const LIST = 'test/released/interface.txt';
const released = existsSync(LIST) ? readFileSync(LIST, 'utf8').trim().split('\n') : [];
const manual = manualIn('.');
const shown = (await publicNames()).filter((name) => shows(manual, name));
writeFileSync(LIST, `${[...new Set([...released, ...shown])].sort().join('\n')}\n`);

const folder = `test/released/format-${latestFormat()}`;
if (values.again || !existsSync(folder)) await freezeCampaigns(folder);
