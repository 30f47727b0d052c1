import type { Campaign } from '../../campaign/campaign.ts';
import { InputError } from '../../dice/index.ts';
import { groupBy } from '../../engine/group-by.ts';
import { counted, listed } from '../../engine/words.ts';
import { documentsInLevelDb } from '../foundry/packs.ts';
import { type FoundryFile, readFoundry } from '../foundry/read.ts';
import { checkChoicesMet } from '../lists/read.ts';
import { ImportBatch } from './batch.ts';
import { BadOption, ChoiceNeeded } from './faults.ts';
import { extensionOf, isClutter, isWorthOpening, LEVELDB_DATA } from './file-kinds.ts';
import { finish } from './finish.ts';
import { LARGEST_IMPORT, MOST_FILES, TOO_LARGE, TOO_MANY_FILES } from './limits.ts';
import { recall } from './memory.ts';
import { readFile } from './read-file.ts';
import type { ImportFile, ImportOptions } from './types.ts';
import { Unpacker } from './unpack.ts';

/** The app sends several files as a zip, and one of them may be a zip itself. */
const DEEPEST_ZIP = 2;

function unzipped(files: readonly ImportFile[], unpacker: Unpacker, depth = 0): ImportFile[] {
  return files.flatMap((file) => {
    if (extensionOf(file.name) !== '.zip' || depth === DEEPEST_ZIP) return file;
    const folder = files.length > 1 ? `${file.name}/` : '';
    const inside = [...unpacker.unzip(file.bytes, 'zip', isWorthOpening)]
      .map(([path, bytes]) => ({ name: folder + path, bytes, isPacked: true }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    return unzipped(inside, unpacker, depth + 1);
  });
}

/** The data files of each LevelDB folder, which only together are a pack. */
function levelDbFolders(files: readonly ImportFile[]): Map<string, ImportFile[]> {
  const data = files.filter(({ name }) => LEVELDB_DATA.test(name));
  return groupBy(data, ({ name }) => name.replace(LEVELDB_DATA, '') || 'the pack');
}

/** Reads one file of an import. It names the file in a fault, or lists the fault if the file came packed. */
async function guarded(file: Omit<ImportFile, 'bytes'>, isAlone: boolean, batch: ImportBatch, read: () => unknown) {
  batch.file = isAlone ? undefined : file.name;
  try {
    await read();
  } catch (fault) {
    if (isAlone || !(fault instanceof InputError) || fault instanceof BadOption) throw fault;
    const remedy = fault instanceof ChoiceNeeded ? fault.remedy : undefined;
    const message = `${file.name}: ${fault.message}`;
    if (!file.isPacked) throw remedy ? new ChoiceNeeded(message, remedy, batch.layout) : new InputError(message);
    batch.skip({ code: 'unreadable-file', where: file.name, reason: fault.message, remedy });
  }
}

function skipOthers(files: readonly ImportFile[], batch: ImportBatch): void {
  if (files.length === 0) return;
  const some = files.slice(0, 5).map(({ name }) => name);
  const names = listed(files.length > some.length ? [...some, 'more'] : some);
  batch.skip({
    code: 'not-spells',
    where: counted(files.length, 'file'),
    reason: `Not a kind that is read: ${names}.`,
  });
}

/** Reads some files for a campaign, as one import, and changes nothing. */
export async function readImport(
  given: readonly ImportFile[],
  campaign: Campaign,
  options: ImportOptions = {},
): Promise<ImportBatch> {
  if (given.length > MOST_FILES) throw new InputError(TOO_MANY_FILES);
  if (given.reduce((size, { bytes }) => size + bytes.length, 0) > LARGEST_IMPORT) throw new InputError(TOO_LARGE);
  const batch = new ImportBatch(campaign.world(), options, recall(campaign.store));
  const unpacker = new Unpacker();
  const all = unzipped(given, unpacker).filter(({ name, isPacked }) => !(isPacked && isClutter(name)));
  const isOpened = ({ name, isPacked }: ImportFile) => !isPacked || isWorthOpening(name);
  const isAlone = all.length === 1 && !all[0]?.isPacked;
  // Foundry's documents refer to one another across files, so they are read last, together.
  const foundry: (FoundryFile & Omit<ImportFile, 'bytes'>)[] = [];
  for (const file of all.filter((each) => isOpened(each) && !LEVELDB_DATA.test(each.name))) {
    await guarded(file, isAlone, batch, async () => {
      foundry.push({ ...file, documents: await readFile(file, unpacker, batch) });
    });
  }
  for (const [name, files] of levelDbFolders(all)) {
    const pack = { name, isPacked: files.some(({ isPacked }) => isPacked) };
    await guarded(pack, isAlone, batch, () => foundry.push({ ...pack, documents: documentsInLevelDb(files, batch) }));
  }
  const read = readFoundry(foundry, batch);
  for (const file of foundry) await guarded(file, isAlone, batch, () => read(file));
  skipOthers(
    all.filter((file) => !isOpened(file)),
    batch,
  );
  checkChoicesMet(batch);
  finish(batch);
  return batch;
}
