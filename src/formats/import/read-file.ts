import { InputError } from '../../dice/index.ts';
import type { FoundryDocument } from '../foundry/document.ts';
import { documentsIn, documentsOnLines, jsonLines } from '../foundry/packs.ts';
import { markdownTables } from '../lists/markdown.ts';
import { objectTables } from '../lists/objects.ts';
import { readTables } from '../lists/read.ts';
import { readCsv, readSheets } from '../spreadsheets/sheets.ts';
import { decodeText } from '../text.ts';
import { isOtherMap, isUniversalVtt, readUniversalVtt } from '../universal-vtt.ts';
import { withYaml } from '../yaml.ts';
import type { ImportBatch } from './batch.ts';
import { BadOption, ChoiceNeeded } from './faults.ts';
import { adviceFor, DATA_EXTENSIONS, extensionOf, MARKDOWN_EXTENSIONS, SEPARATED_EXTENSIONS } from './file-kinds.ts';
import { readOwnFile } from './own-files.ts';
import { isOwnFile } from './own-or-foreign.ts';
import { hasMarkedKey, pasteMarkIn } from './paste-marks.ts';
import type { ImportFile } from './types.ts';
import type { Unpacker } from './unpack.ts';

/** Text that was copied from a terminal may have these. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
const DOCUMENT_A_LINE = /^\s*\{.*\}\s*\n\s*\{/;
const BEGINS_AS_DATA = /^\s*([{[]|---|(- )?[\w-]+:(\s|$))/;
/** Copied cells, under a title such as `Spells: second draft`, which begins as YAML does. */
const CELLS_UNDER_A_TITLE = /^\s*\w.*\r?\n(.*\r?\n){0,5}[^\s:][^\n\t:]*\t/;

/** Reads a file into the batch. Foundry's documents are handed back instead. */
export async function readFile(file: ImportFile, unpacker: Unpacker, batch: ImportBatch): Promise<FoundryDocument[]> {
  const extension = extensionOf(file.name);
  const advice = adviceFor(file.name);
  if (advice) throw new InputError(advice);
  if (extension === '.zip') throw new InputError('This zip is packed in another. Unpack that first.');
  if (extension === '.xlsx' || extension === '.xlsm') {
    readSheets((await import('../spreadsheets/xlsx.ts')).xlsxSheets(file.bytes, unpacker), batch);
  } else if (extension === '.ods') {
    readSheets((await import('../spreadsheets/ods.ts')).odsSheets(file.bytes, unpacker), batch);
  } else {
    return readText(decodeText(file.bytes, batch.options.encoding).replace(COLOUR_CODE, ''), file, batch);
  }
  return [];
}

async function readText(text: string, file: ImportFile, batch: ImportBatch): Promise<FoundryDocument[]> {
  if (text.trim() === '') throw new InputError('The file is empty.');
  const extension = extensionOf(file.name);
  const isData = DATA_EXTENSIONS.includes(extension);
  const tables = isData ? [] : markdownTables(text, batch);
  const start = text.slice(0, 100_000).replace(/^#.*$/gm, '');
  const looksLikeData = BEGINS_AS_DATA.test(start) && !CELLS_UNDER_A_TITLE.test(start);
  const isSeparated = SEPARATED_EXTENSIONS.includes(extension);
  if (tables.length > 0 && !(isSeparated && !/^\s*\|/.test(text))) readTables(tables, batch, file.isPacked);
  else if (MARKDOWN_EXTENSIONS.includes(extension))
    throw new InputError('It has no table. Only tables are read from Markdown.');
  else if (isSeparated || !(isData || looksLikeData)) await namingMarks(text, () => readCsv(text, batch));
  else return namingMarks(text, () => readData(text, file, batch));
  return [];
}

/** If a text cannot be read and has a mark left by pasting, the mark is the cause. */
async function namingMarks<T>(text: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (fault) {
    const mark = fault instanceof InputError && !(fault instanceof BadOption) && pasteMarkIn(text);
    // A sheet with several columns only needs them mapped.
    const isSheet = fault instanceof ChoiceNeeded && (fault.layout.columns?.headers.length ?? 0) > 2;
    throw mark && !(isSheet && !/^\s*(```|~~~|const |export )/.test(text)) ? new InputError(mark) : fault;
  }
}

async function readData(text: string, file: ImportFile, batch: ImportBatch): Promise<FoundryDocument[]> {
  const readList = (data: unknown) => readTables(objectTables(data, batch), batch, file.isPacked);
  if (extensionOf(file.name) === '.db' || DOCUMENT_A_LINE.test(text.slice(0, 100_000))) {
    const lines = jsonLines(text);
    const documents = documentsOnLines(lines, batch);
    if (!documents) readList([...lines.values()]);
    return documents ?? [];
  }
  return withYaml(text, (data) => {
    const mark = pasteMarkIn(text);
    if (mark && hasMarkedKey(data)) throw new InputError(mark);
    const documents = documentsIn(data, batch);
    if (isUniversalVtt(data) || isOtherMap(data)) readMap(data, batch);
    else if (documents) return documents;
    else if (isOwnFile(data, batch)) readOwnFile(data, batch);
    else readList(data);
    return [];
  });
}

function readMap(data: unknown, batch: ImportBatch): void {
  const { ruleSet } = batch.world;
  if (!ruleSet.map) throw new InputError(`This is a map, and ${ruleSet.id} is played without one.`);
  const { map, picture, warnings } = readUniversalVtt(data);
  if (batch.sections.map) throw new InputError('This is a second map, and an import holds only one.');
  batch.sections.map = map;
  batch.picture = picture;
  for (const text of warnings) batch.warn({ code: 'map', text });
}
