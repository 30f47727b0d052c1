import { hashOfSecret, newSecret } from './secrets.ts';

const ONE_TIME_LIFE_MS = 5 * 60_000;

/**
 * Short-lived stand-ins for the GM's key. A browser records every address that it opens, with what follows `#`, so
 * the links that people open carry a pass, and the app trades it for the key. Passes end when the host stops.
 */
export class Passes {
  private readonly issued = new Map<string, { readonly once: boolean; readonly until: number }>();

  /** A pass that works until the host stops. */
  forThisRun(): string {
    return this.issue({ once: false, until: Infinity });
  }

  /** A pass that works for one request, and only for a short time. */
  forOneUse(): string {
    return this.issue({ once: true, until: Date.now() + ONE_TIME_LIFE_MS });
  }

  /** Whether this is a good pass. One that is for one use is then spent. */
  redeem(pass: string): boolean {
    const terms = this.issued.get(hashOfSecret(pass));
    if (terms?.once) this.issued.delete(hashOfSecret(pass));
    return terms !== undefined && Date.now() < terms.until;
  }

  private issue(terms: { readonly once: boolean; readonly until: number }): string {
    // The app knows a pass by its prefix and its length.
    const pass = `pass-${newSecret()}`;
    this.issued.set(hashOfSecret(pass), terms);
    return pass;
  }
}
