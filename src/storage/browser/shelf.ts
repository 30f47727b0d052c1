import type { CampaignData } from '../../campaign/store.ts';
import { toBackup } from '../../formats/json-backup.ts';
import { checkFormat, latestFormat, MIGRATIONS } from '../../formats/migrations.ts';
import { loadRuleSet } from '../../rulesets/index.ts';
import { DamagedFile, FileError } from '../errors.ts';
import { comparableName, EXTENSION, fileStemFor } from '../file-names.ts';
import type { Database } from '../sql/database.ts';
import { leavesPicturesOut } from '../sql/pictures.ts';
import { formatOf, isCampaignHeader, readCampaignRow, readWhole, writeWhole } from '../sql/schema.ts';
import { SqliteStore } from '../sql/sqlite-store.ts';
import { upgrade } from '../sql/upgrade.ts';
import type { Disk } from './driver.ts';

const TABLES = `
  CREATE TABLE IF NOT EXISTS file.campaigns (id TEXT PRIMARY KEY, file TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS file.texts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
`;
const INCOMING = 'incoming';
const PAGE_SIZE_AT = 16;

export interface Shelved {
  readonly id: string;
  /** No other campaign ever has it, though a later one may have the id. */
  readonly file: string;
}

/** SQLite notices missing pages, but reads the missing part of one as zeros. Its header writes 65,536 as 1. */
function endsInMidPage(bytes: Uint8Array): boolean {
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint16(PAGE_SIZE_AT);
  return bytes.length % (stated === 1 ? 65_536 : stated) !== 0;
}

/** The campaigns in a browser. Its files cannot be renamed, so a campaign appears when it is entered in a catalogue. */
export class Shelf {
  private readonly disk: Disk;
  private readonly catalogue: Database;

  constructor(disk: Disk) {
    this.disk = disk;
    this.catalogue = disk.connect('catalogue', 'The list of campaigns');
    this.catalogue.execute(TABLES);
  }

  all(): Shelved[] {
    return this.catalogue.rows('SELECT id, file FROM campaigns ORDER BY id');
  }

  freeId(title: string): string {
    const taken = new Set(this.all().map(({ id }) => comparableName(id)));
    const stem = fileStemFor(title);
    for (let number = 1; ; number++) {
      const free = number === 1 ? stem : `${stem}-${number}`;
      if (!taken.has(comparableName(free))) return free;
    }
  }

  create(id: string, data: CampaignData): void {
    const file = crypto.randomUUID();
    try {
      this.using({ id, file }, (database) => writeWhole(database, data, latestFormat()));
      this.catalogue.run('INSERT INTO campaigns VALUES (?, ?)', id, file);
    } catch (error) {
      this.disk.remove(file);
      throw error;
    }
  }

  remove({ id, file }: Shelved): void {
    this.catalogue.run('DELETE FROM campaigns WHERE id = ?', id);
    this.disk.remove(file);
  }

  /** What `work` adds to the shelf appears together or not at all. */
  together<T>(work: () => T): T {
    return this.catalogue.transaction('write', work);
  }

  /** Upgrades an older format, and keeps the file as it was beside it. Close the store when done. */
  async open(campaign: Shelved): Promise<SqliteStore> {
    const { ruleset, format } = this.using(campaign, (each) => ({ ...readCampaignRow(each), format: formatOf(each) }));
    checkFormat(campaign.id, format);
    if (format < latestFormat()) {
      const ruleSet = await loadRuleSet(ruleset);
      const backUp = () =>
        this.disk.write(`${campaign.file}-format-${format}`, this.disk.read(campaign.file), campaign.id);
      this.using(campaign, (each) => upgrade(each, each, { ruleSet, migrations: MIGRATIONS, backUp }));
    }
    const database = this.connect(campaign);
    // Nothing but this worker can reach the file.
    const file = { current: () => database, hasChanged: () => false, accept() {}, close: () => database.close() };
    return new SqliteStore(file, () => {});
  }

  entriesIn(campaign: Shelved): number {
    return this.using(campaign, (each) => each.column<number | null>('SELECT max(seq) FROM entries')[0] ?? 0);
  }

  /** The campaign's file. It is opened first, so that SQLite rolls back a write that a closed tab left half done. */
  bytesOf(campaign: Shelved): Uint8Array<ArrayBuffer> {
    this.using(campaign, formatOf);
    return this.disk.read(campaign.file);
  }

  /** What a campaign file from elsewhere holds, as a download in that file's format. */
  backupIn(name: string, bytes: Uint8Array): object {
    if (!isCampaignHeader(bytes)) throw new DamagedFile(name, 'is not a Spellwright campaign.');
    if (endsInMidPage(bytes)) throw new DamagedFile(name);
    let database: Database | undefined;
    try {
      this.disk.write(INCOMING, bytes, name);
      database = this.disk.connect(INCOMING, name);
      const format = formatOf(database);
      checkFormat(name, format);
      if (leavesPicturesOut(database)) {
        throw new FileError(
          name,
          'is a backup whose map pictures lie beside it. Restore it with the command line first.',
        );
      }
      return { ...toBackup(readWhole(database)), format };
    } finally {
      database?.close();
      this.disk.remove(INCOMING);
    }
  }

  text(name: string): string | undefined {
    return this.catalogue.column<string>('SELECT value FROM texts WHERE name = ?', name)[0];
  }

  setText(name: string, value: string): void {
    this.catalogue.run('INSERT OR REPLACE INTO texts VALUES (?, ?)', name, value);
  }

  private connect({ id, file }: Shelved): Database {
    return this.disk.connect(file, id + EXTENSION);
  }

  private using<T>(campaign: Shelved, work: (database: Database) => T): T {
    const database = this.connect(campaign);
    try {
      return work(database);
    } finally {
      database.close();
    }
  }
}
