import { styleText } from 'node:util';
import { InputError } from '../dice/index.ts';
import type { Tone } from '../engine/report.ts';

export const EXIT = { done: 0, refused: 1, badInput: 2 } as const;

/** The flags that every command takes. */
export interface Globals {
  readonly json?: boolean;
  readonly campaign?: string;
  readonly in?: string;
  readonly inKind?: string;
  readonly rulesModule?: readonly string[];
}

/** Removes control characters, so that users' text cannot send commands to the terminal. */
function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

export function harmless<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'string' ? withoutControls(value) : value));
}

/** Prints a result: `data` as JSON, or else the lines that `render` makes of it. */
export function print<T extends object>({ json }: Globals, data: T, render: (data: T) => readonly string[]): void {
  console.log(json ? JSON.stringify(data, null, 2) : render(harmless(data)).join('\n'));
}

export function checkFormat({ csv, json }: { csv?: boolean | undefined; json?: boolean | undefined }): void {
  if (csv && json) throw new InputError('Choose either --csv or --json.');
}

export function printError(message: string): void {
  console.error(`${styleText('red', 'error:', { stream: process.stderr })} ${withoutControls(message)}`);
}

export function exitFor({ status }: { readonly status: string }): void {
  process.exitCode = status === 'done' ? EXIT.done : EXIT.refused;
}

const COLOURS = { good: 'green', bad: 'red', warning: 'yellow' } as const;

export const bold = (text: string) => styleText('bold', text);
export const dim = (text: string) => styleText('dim', text);
export const toned = (tone: Tone | undefined, text: string) => (tone ? styleText(COLOURS[tone], text) : text);
