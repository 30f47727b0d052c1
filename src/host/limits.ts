const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  /** Bytes in a request's body. */
  playerBody: 64 * KB,
  gmBody: 16 * MB,
  pictureBody: 64 * MB,
  /** A larger restore streams, without limit, where the platform can. Elsewhere the second is the limit. */
  restoreInMemory: 256 * KB,
  restoreBody: 256 * MB,
  /** Levels of JSON within JSON. */
  nesting: 40,
  /** For each device and key: requests a second, and how many may come at once. */
  requestsPerSecond: 100,
  requestBurst: 500,
  streamsPerKey: 32,
  linksPerCampaign: 100,
  labQuestionsAtOnce: 3,
  labMinutes: 10,
} as const;

export function sizeText(bytes: number): string {
  if (bytes % 1e6 === 0) return `${bytes / 1e6} MB`;
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} kB`;
}
