import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { commitImport, previewOf } from '../../src/formats/import/preview.ts';
import { readImport } from '../../src/formats/import/read.ts';
import { play } from '../support/play.ts';

const bytesOf = (content) => (content instanceof Uint8Array ? content : strToU8(content));

/** One file, or several by their names. */
const filesOf = (name, content) =>
  Object.entries(typeof name === 'string' ? { [name]: content } : name).map(([each, text]) => ({
    name: each,
    bytes: bytesOf(text),
  }));

export const zipOf = (files) => zipSync(Object.fromEntries(filesOf(files).map(({ name, bytes }) => [name, bytes])));

export async function preview(ruleset, name, content?, options?) {
  return previewOf(await readImport(filesOf(name, content), (await play({ ruleset })).campaign, options));
}

export async function importInto(game, name, content?, options?) {
  const batch = await readImport(filesOf(name, content), game.campaign, options);
  return {
    ...previewOf(batch),
    ...(await commitImport(game.campaign, batch, typeof name === 'string' ? name : 'files')),
  };
}

export const spellIn = (game, name) => game.world.find(game.world.ruleSet.spells, name);

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row}"`;
  if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c ${at} t="b"><v>${Number(value)}</v></c>`;
  return value ? `<c ${at} t="inlineStr"><is><t>${value.replaceAll('&', '&amp;')}</t></is></c>` : '';
}

/** The least that makes an XLSX workbook, from each sheet's rows by its name. */
export function workbook(sheets, extraFiles = {}) {
  const all = Object.entries(sheets).map(([name, rows], index) => ({ name, rows, id: index + 1 }));
  const each = (xml) => all.map(xml).join('');
  const rowXml = (row, index) =>
    `<row r="${index + 1}">${row.map((cell, at) => cellXml(cell, at, index + 1)).join('')}</row>`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${each(({ name, id }) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(({ id }) => `<Relationship Id="r${id}" Type="${LINKS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      all.map(({ id, rows }) => [
        `xl/worksheets/sheet${id}.xml`,
        `<worksheet xmlns="${MAIN}"><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync({
    ...Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
    ...extraFiles,
  });
}

export const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
