import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError, type Place } from '../dice/index.ts';
import { isNestedDeeper } from '../engine/nested.ts';

export const LONGEST_YAML = 10_000_000;
const DEEPEST_NESTING = 40;
const TOO_DEEP = `It is nested more than ${DEEPEST_NESTING} levels deep.`;

/** YAML or JSON as plain data. A fault in it is named by line and column. */
export function parseYaml(text: string): unknown {
  // JSON is YAML too, but a whole campaign would take minutes to read that way.
  const data = asJson(text) ?? asYaml(text);
  if (isNestedDeeper(data, DEEPEST_NESTING)) throw new InputError(TOO_DEEP);
  return data;
}

/** Hands YAML or JSON to `use`, and adds the line and column to any fault that it finds in the data. */
export async function withYaml<T>(text: string, use: (data: unknown) => T | Promise<T>): Promise<T> {
  const data = parseYaml(text);
  try {
    return await use(data);
  } catch (fault) {
    if (!(fault instanceof InputError) || fault.place.length === 0 || text.length > LONGEST_YAML) throw fault;
    const position = positionOf(fault.place, text);
    throw position ? new InputError(`${position}: ${fault.message}`) : fault;
  }
}

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (fault) {
    if (text.length <= LONGEST_YAML) return undefined;
    const limit = `YAML is read up to ${LONGEST_YAML / 1e6} MB, and this is not JSON`;
    throw new InputError(`${limit}: ${(fault as Error).message}`);
  }
}

function documentOf(text: string) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return `line ${line}, column ${col}`;
  };
  return { document, at };
}

function asYaml(text: string): unknown {
  const { document, at } = documentOf(text);
  const [fault] = document.errors;
  if (fault?.code === 'RESOURCE_EXHAUSTION') throw new InputError(TOO_DEEP);
  if (fault?.code === 'MULTIPLE_DOCS') throw new InputError(`${at(fault.pos[0])}: A second document begins here.`);
  if (fault) throw new InputError(`${at(fault.pos[0])}: ${fault.message}.`);
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    throw new InputError(`${(error as Error).message}.`);
  }
}

/** Where a place begins or, for something left out, where its nearest parent does. */
function positionOf(place: Place, text: string): string | undefined {
  const { document, at } = documentOf(text);
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const step of place) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset === undefined ? undefined : at(offset);
}
