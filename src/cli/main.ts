#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../dice/index.ts';
import { EXIT, printError } from './output.ts';
import { program } from './program.ts';

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening, which is no fault.
  if (code === 'EPIPE') process.exit();
  printError(`The output could not be written: ${message}.`);
  process.exit(EXIT.badInput);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    if (process.env.SPELLWRIGHT_DEBUG) throw error;
    const hint = '(This looks like a fault of ours or of the system. SPELLWRIGHT_DEBUG=1 shows where.)';
    printError(error instanceof InputError ? error.message : `${String(error)} ${hint}`);
    process.exitCode = EXIT.badInput;
  }
}
