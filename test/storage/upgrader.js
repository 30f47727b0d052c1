// Upgrades a campaign, and dies once more has been written than SQLite can keep in memory.
import { MIGRATIONS } from '../../src/formats/migrations.ts';
import { openCampaignFile } from '../../src/storage/index.ts';

const slots = { large: 'x'.repeat(20_000_000), last: { toJSON: () => process.kill(process.pid, 'SIGKILL') } };

await openCampaignFile(process.argv[2], [...MIGRATIONS, (data) => ({ ...data, slots })]);
