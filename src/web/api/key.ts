const STORED = 'spellwright-key';

/** Takes the secret out of the address, where it would be seen on screen and kept in the history. */
export function takeKeyFromAddress(): boolean {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return false;
  // A tab keeps its own, so that one browser can be both the GM and the table's display.
  sessionStorage.setItem(STORED, key);
  history.replaceState(null, '', location.pathname + location.search);
  return true;
}

export function secretKey(): string {
  return sessionStorage.getItem(STORED) ?? localStorage.getItem(STORED) ?? '';
}

/** Lets new tabs open as this one did. */
export function rememberKey(): void {
  sessionStorage.setItem(STORED, secretKey());
  localStorage.setItem(STORED, secretKey());
}

/** For what the browser fetches without our headers: events, pictures and downloads. */
export function withKey(path: string): string {
  return `${path}?key=${encodeURIComponent(secretKey())}`;
}
