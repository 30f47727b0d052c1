import { OTHER_MAP_FORMAT, UNIVERSAL_VTT_EXTENSIONS } from '../universal-vtt.ts';

export const extensionOf = (name: string) => /\.\w+$/.exec(name.toLowerCase())?.[0] ?? '';

export const DATA_EXTENSIONS = ['.json', '.jsonl', '.yaml', '.yml', '.db', ...UNIVERSAL_VTT_EXTENSIONS];
export const SEPARATED_EXTENSIONS = ['.csv', '.tsv'];
export const MARKDOWN_EXTENSIONS = ['.md', '.markdown'];

const READ = [...DATA_EXTENSIONS, ...SEPARATED_EXTENSIONS, ...MARKDOWN_EXTENSIONS, '.xlsx', '.xlsm', '.ods', '.zip'];

/** The files of a LevelDB folder that hold its documents. */
export const LEVELDB_DATA = /(^|\/)\d{6,}\.(ldb|sst|log)$/;

/** What operating systems, version control and LevelDB keep for themselves. Nobody needs to be told of these. */
const CLUTTER =
  /(^|\/)(\.[^/]*[^./]|__MACOSX|node_modules|Thumbs\.db|CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|~\$[^/]*)(\/|$)/;
/** A Foundry module's own description and translations. */
const MANIFEST = /(^|\/)((module|system|template|world|package(-lock)?|[jt]sconfig)\.json$|(lang|languages|i18n)\/)/;

export const isClutter = (path: string) => CLUTTER.test(path);

/** Whether a file in a folder or a zip is of a kind that may hold something to import. */
export function isWorthOpening(path: string): boolean {
  return !isClutter(path) && !MANIFEST.test(path) && (READ.includes(extensionOf(path)) || LEVELDB_DATA.test(path));
}

const NOT_READ = [
  { extensions: /^\.(xls|xlsb|fods|numbers)$/, advice: 'Save the sheet as XLSX or CSV first.' },
  { extensions: /^\.(pdf|docx?|odt|rtf)$/, advice: 'A document is not read. Copy its table of spells and paste that.' },
  { extensions: /^\.(html?|xml)$/, advice: 'A web page or XML is not read. Copy its table of spells and paste that.' },
  {
    extensions: /^\.(png|jpe?g|webp|gif|avif)$/,
    advice: 'This is a picture. To play on it, add it on the Map screen.',
  },
  { extensions: /^\.(7z|rar|gz|tgz|tar)$/, advice: 'Only a zip is unpacked. Unpack this, and import its folder.' },
  { extensions: /^\.(dungeondraft_map|wonderdraft_map|dam|ds|tm[xj]|rpmap|dgnfog)$/, advice: OTHER_MAP_FORMAT },
  {
    extensions: /^\.spellwright$/,
    advice: 'This is a whole campaign. Open it, or export its spells and import those.',
  },
];

/** What to do with a kind of file that is not read. */
export const adviceFor = (name: string) =>
  NOT_READ.find(({ extensions }) => extensions.test(extensionOf(name)))?.advice;
