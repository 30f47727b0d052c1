import { InputError } from '../../dice/index.ts';
import type { ListLayout, Remedy } from './types.ts';

/** A fault that an option puts right. The command line names the flag, and the app shows the control. */
export class ChoiceNeeded extends InputError {
  readonly remedy: Remedy;
  readonly layout: ListLayout;

  constructor(reason: string, remedy: Remedy, layout: ListLayout = {}) {
    super(reason);
    this.remedy = remedy;
    this.layout = layout;
  }
}

/** The fault is in an option or an answer, so skipping a file or a record would not help. */
export class BadOption extends InputError {}
