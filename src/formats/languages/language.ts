/**
 * The words of one language that spell lists use. Each value is a list with commas between its items, in which
 * letter case, accents and punctuation do not count.
 */
export interface Language {
  /** By a spell's field, what its column is headed, the likeliest first. It counts where the rule set has that field. */
  readonly headers: Readonly<Record<string, string>>;
  /** What a list of spells is called. */
  readonly spells: string;
  /** By its English, each word or phrase of a time or range. The empty key has the words that add nothing. */
  readonly phrases: Readonly<Record<string, string>>;
  /** By a lore's id, the words that name it. */
  readonly lores: Readonly<Record<string, string>>;
  /** The words that may stand around those, such as "lore of". */
  readonly aroundLores: string;
  readonly yes: string;
  readonly no: string;
}
