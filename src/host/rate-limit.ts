import { LIMITS } from './limits.ts';

const MOST_CLIENTS = 10_000;

/** A token bucket for each client. */
export class RateLimit {
  private readonly buckets = new Map<string, { readonly tokens: number; readonly at: number }>();

  allows(client: string, now = performance.now()): boolean {
    const { requestBurst, requestsPerSecond } = LIMITS;
    const bucket = this.buckets.get(client) ?? { tokens: requestBurst, at: now };
    const tokens = Math.min(requestBurst, bucket.tokens + ((now - bucket.at) / 1000) * requestsPerSecond);
    if (this.buckets.size >= MOST_CLIENTS) this.buckets.clear();
    this.buckets.set(client, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now });
    return tokens >= 1;
  }
}
