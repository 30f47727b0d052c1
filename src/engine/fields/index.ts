import { each, list } from './compound.ts';
import { optional } from './field.ts';
import { creature, record } from './records.ts';
import { choice, data, duration, name, number, point, text, toggle } from './simple.ts';

/** The vocabulary of an action's input. Checks, command-line flags, help and forms all come from it. */
export const field = {
  number,
  toggle,
  choice,
  text,
  name,
  duration,
  point,
  data,
  record,
  creature,
  list,
  each,
  optional,
};
