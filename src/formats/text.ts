import { ChoiceNeeded } from './import/faults.ts';

/** Bytes as text. Bytes that the encoding cannot hold are an error, so that an accent is never garbled. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it is streamed, Node 20 reads windows-1252 as Latin-1, which loses curly quotes, dashes and the euro.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    const reason =
      error instanceof RangeError
        ? `"${encoding}" is not an encoding that we know.`
        : `The file is not ${encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding.`;
    throw new ChoiceNeeded(reason, 'encoding');
  }
}
