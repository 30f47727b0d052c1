/** The readers' messages are worded for the command line: `Choose one with --sheet.` */
const FLAG = / with --(encoding|sheet|column)(?: \w+=HEADER)?/;

/** The choice that a message asks for, if any. */
export const choiceNamedIn = (message: string) => FLAG.exec(message)?.[1];

/** A message as it reads above the control for that choice. */
export const withoutFlag = (message: string) => message.replace(FLAG, ' below');
