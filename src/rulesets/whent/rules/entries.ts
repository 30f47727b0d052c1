export type Entries = Readonly<Record<string, readonly [title: string, summary: string, ruling?: string]>>;
