import { createHash, randomBytes } from 'node:crypto';

const ONE_TIME_LIFE_MS = 5 * 60_000;

const hashed = (pass: string) => createHash('sha256').update(pass).digest('hex');

/**
 * Short-lived stand-ins for the GM's key. A browser records every address that it opens, with what follows `#`, so
 * the links that people open carry a pass, and the app trades it for the key. Passes end when the server stops.
 */
export class Passes {
  private readonly issued = new Map<string, { readonly once: boolean; readonly until: number }>();

  /** A pass that works until the server stops. */
  forThisRun(): string {
    return this.issue({ once: false, until: Infinity });
  }

  /** A pass for one request, soon. */
  forOneUse(): string {
    return this.issue({ once: true, until: Date.now() + ONE_TIME_LIFE_MS });
  }

  /** Whether this is a good pass. One that is for one use is then spent. */
  redeem(pass: string): boolean {
    const terms = this.issued.get(hashed(pass));
    if (terms?.once) this.issued.delete(hashed(pass));
    return terms !== undefined && Date.now() < terms.until;
  }

  private issue(terms: { readonly once: boolean; readonly until: number }): string {
    // The app knows a pass by its prefix and its length.
    const pass = `pass-${randomBytes(18).toString('base64url')}`;
    this.issued.set(hashed(pass), terms);
    return pass;
  }
}
