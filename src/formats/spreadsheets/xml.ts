import { strFromU8 } from 'fflate';
import { Parser } from 'htmlparser2';

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

/** Walks a workbook's XML without building a tree. Tags come without their prefixes, which differ between programs. */
export function walkXml(bytes: Uint8Array | undefined, { open, text, close }: Visitor): void {
  const bare = (name: string) => name.slice(name.indexOf(':') + 1);
  const handlers = {
    onopentag: (name: string, attributes: Attributes) => open?.(bare(name), attributes),
    ontext: (data: string) => text?.(data),
    onclosetag: (name: string) => close?.(bare(name)),
  };
  if (bytes) new Parser(handlers, { xmlMode: true }).end(strFromU8(bytes));
}
