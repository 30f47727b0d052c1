import { InputError } from '../../dice/index.ts';
import { hasName, suggest } from '../../engine/names.ts';
import { parseWith } from '../../engine/parse.ts';
import type { BaseSpell } from '../../engine/records.ts';
import type { World } from '../../engine/world.ts';
import { isFoundry, readFoundry, readFoundryPack } from '../foundry/read.ts';
import { readCsv, readWorkbook } from '../spreadsheets/spell-list.ts';
import { decodeText } from '../text.ts';
import { isUniversalVtt, readUniversalVtt, UNIVERSAL_VTT_EXTENSIONS } from '../universal-vtt.ts';
import { withYaml } from '../yaml.ts';
import { LARGEST_IMPORT, TOO_LARGE } from './limits.ts';
import { readOwnFile } from './own-files.ts';
import { type ImportOptions, PLACEHOLDER_NOTE, Reading } from './reading.ts';

export interface ImportFile {
  /** Its extension says what it is. Text that was pasted has none, and is known by how it begins. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

const DATA_EXTENSIONS = ['.json', '.yaml', '.yml', '.db', ...UNIVERSAL_VTT_EXTENSIONS];
const SHEET_EXTENSIONS = ['.csv', '.tsv'];
const DOCUMENT_A_LINE = /^\s*\{.*\}\s*\n\s*\{/;
const BEGINS_AS_DATA = /^\s*([{[]|---|(- )?[\w-]+:(\s|$))/;
/** Copied cells, under a title such as `Spells: second draft`, which begins as YAML does. */
const CELLS_UNDER_A_TITLE = /^\s*\w.*\r?\n(.*\r?\n){0,5}[^\s:][^\n\t:]*\t/;

const NOT_READ = [
  { extensions: /^\.(xls|ods|numbers)$/, advice: 'Save the sheet as XLSX or CSV first.' },
  { extensions: /^\.(pdf|docx?|odt|rtf)$/, advice: 'A document is not read. Copy its table of spells and paste that.' },
  {
    extensions: /^\.(png|jpe?g|webp|gif|avif)$/,
    advice: 'This is a picture. To play on it, add it on the Map screen.',
  },
  { extensions: /^\.(zip|7z|rar|gz)$/, advice: 'Unpack it first, and import the files in it.' },
];

/** Reads a file for a campaign, changing nothing. */
export async function readImport(
  { name, bytes }: ImportFile,
  world: World,
  options: ImportOptions = {},
): Promise<Reading> {
  if (bytes.length > LARGEST_IMPORT) throw new InputError(TOO_LARGE);
  const reading = new Reading(world, options);
  const extension = /\.\w+$/.exec(name.toLowerCase())?.[0] ?? '';
  const advice = NOT_READ.find(({ extensions }) => extensions.test(extension))?.advice;
  if (advice) throw new InputError(advice);
  if (extension === '.xlsx' || extension === '.xlsm') {
    await readWorkbook(bytes, reading);
  } else {
    await readText(decodeText(bytes, options.encoding), extension, reading);
  }
  addSpellWarnings(reading);
  addPlaceholders(reading);
  addAnswerWarnings(reading);
  return reading;
}

async function readText(text: string, extension: string, reading: Reading): Promise<void> {
  if (text.trim() === '') throw new InputError('The file is empty.');
  const start = text.slice(0, 100_000).replace(/^#.*$/gm, '');
  const looksLikeData = BEGINS_AS_DATA.test(start) && !CELLS_UNDER_A_TITLE.test(start);
  const isSheet = SHEET_EXTENSIONS.includes(extension) || !(DATA_EXTENSIONS.includes(extension) || looksLikeData);
  if (isSheet) return readCsv(text, reading);
  if (extension === '.db' || DOCUMENT_A_LINE.test(start)) return readFoundryPack(text, reading);
  return withYaml(text, (data) => {
    if (isUniversalVtt(data)) readMap(data, reading);
    else if (isFoundry(data)) readFoundry(data, reading);
    else readOwnFile(data, reading);
  });
}

function readMap(data: unknown, reading: Reading): void {
  const { ruleSet } = reading.world;
  if (!ruleSet.map) throw new InputError(`This is a map, and ${ruleSet.id} is played without one.`);
  const { map, picture, warnings } = readUniversalVtt(data);
  reading.sections.map = map;
  reading.picture = picture;
  reading.warnings.push(...warnings);
}

function addSpellWarnings(reading: Reading): void {
  const { spells, importing } = reading.world.ruleSet;
  for (const spell of reading.asStored(spells)) {
    const warnings = importing?.spellWarnings?.(spell, reading.world) ?? [];
    reading.warnings.push(...warnings.map((warning) => `${spell.name}: ${warning}`));
  }
}

function addAnswerWarnings({ options, questions, warnings }: Reading): void {
  const asked = questions.map(({ id }) => id);
  for (const id of Object.keys(options.answers ?? {})) {
    if (!hasName(asked, id)) warnings.push(`The answer for "${id}" fits no question. ${suggest(id, asked)}`);
  }
}

/** A caster keeps every spell on their sheet, even one of which we know only the name. */
function addPlaceholders(reading: Reading): void {
  const { world } = reading;
  const { casters, spells, importing } = world.ruleSet;
  for (const caster of reading.all(casters)) {
    for (const name of importing?.spellsOf?.(caster) ?? []) {
      if (reading.has(spells, name) || world.find(spells, name)) continue;
      const notes = PLACEHOLDER_NOTE;
      reading.add(spells, parseWith<BaseSpell>(spells.schema, { ...importing?.placeholder, name, notes }), caster.name);
      reading.warnings.push(
        `${name}: ${caster.name} has this spell, but it is not described. It is added as a placeholder.`,
      );
    }
  }
}
