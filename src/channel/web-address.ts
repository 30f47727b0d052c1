import { InputError } from '../dice/index.ts';

/** Safari 16 has no `URL.canParse`. */
function parsed(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** Reads an address that a person typed. The result ends in a slash. */
export function webAddress(text: string): string {
  const given = text.trim();
  const whole = given.includes('://') ? given : `https://${given}`;
  const url = parsed(whole);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InputError('Give a plain web address, such as https://games.example.org.');
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}
