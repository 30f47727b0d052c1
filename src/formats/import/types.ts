export interface ImportFile {
  /** Its extension says what it is. Text that was pasted has none, and is known by how it begins. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Set for a file from a folder or a zip. One that cannot be read is listed, and does not stop the import. */
  readonly isPacked?: boolean;
}

export interface ImportOptions {
  /** The one sheet of a workbook to read. */
  readonly sheet?: string | undefined;
  /** The row that holds the header, from 1. With 0 there is none. */
  readonly headerRow?: number | undefined;
  /** By a spell's field, the header or the position of its column. An empty one leaves the field out. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  readonly encoding?: string | undefined;
  /** Answers to the `questions` of an earlier preview, by their ids. `*` answers all others that it fits. */
  readonly answers?: Readonly<Record<string, string>> | undefined;
  /** The names of spells that are not to be imported. */
  readonly leaveOut?: readonly string[] | undefined;
}

/** The option with which a person can put something right. */
export type Remedy = Exclude<keyof ImportOptions, 'answers' | 'leaveOut'>;

/** Something in a file that is not imported. */
export interface Skipped {
  readonly code:
    | 'above-header'
    | 'heading'
    | 'totals'
    | 'no-name'
    | 'repeated'
    | 'invalid'
    | 'unanswered'
    | 'left-out'
    | 'hidden-sheet'
    | 'not-spells'
    | 'unreadable-file';
  /** Where it is: `row 7`, or `fire.csv, row 7` among several files. */
  readonly where: string;
  readonly name?: string | undefined;
  readonly reason: string;
  readonly remedy?: Remedy | undefined;
}

/** Something that is imported, but that a person should check. Code reads the fields, and people read the text. */
export interface Finding {
  readonly code:
    | 'columns-unread'
    | 'columns-remembered'
    | 'sheets-read'
    | 'hidden-rows'
    | 'no-value'
    | 'moved-to-notes'
    | 'left-to-gm'
    | 'field-kept'
    | 'not-taken'
    | 'name-qualified'
    | 'placeholder'
    | 'answer-unused'
    | 'answers-remembered'
    | 'map';
  readonly text: string;
  /** The record and the field that it is about. */
  readonly name?: string | undefined;
  readonly field?: string | undefined;
  readonly remedy?: Remedy | undefined;
}

/** Something that the file does not say, and a person must. */
export interface ImportQuestion {
  readonly id: string;
  readonly text: string;
  /** Empty when the answer is a whole number. */
  readonly choices: readonly string[];
  /** The choice that holds until there is an answer. */
  readonly assumed?: string | undefined;
  readonly answer?: string | undefined;
}

/** How a list's columns were understood, so that a person can put it right. */
export interface ColumnMapping {
  /** Each column, with the field that it fills and its first few cells. */
  readonly headers: readonly {
    readonly header: string;
    readonly field?: string | undefined;
    readonly samples: readonly string[];
  }[];
  /** Every field that a column can fill. */
  readonly fields: readonly { readonly field: string; readonly label: string }[];
}

/** The first rows of a sheet, any of which can be chosen as its header. */
export interface HeaderChoice {
  /** 0 if the sheet has no header. */
  readonly row: number;
  readonly rows: readonly { readonly row: number; readonly text: string }[];
}

/** What a screen offers, so that a person can say how a list is to be read. */
export interface ListLayout {
  readonly sheets?: readonly string[] | undefined;
  readonly header?: HeaderChoice | undefined;
  readonly columns?: ColumnMapping | undefined;
}
