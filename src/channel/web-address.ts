import { InputError } from '../dice/index.ts';

/** Reads an address that a person typed. The result ends in a slash. */
export function webAddress(text: string): string {
  const given = text.trim();
  const whole = given.includes('://') ? given : `https://${given}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InputError('Give a plain web address, such as https://games.example.org.');
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}
