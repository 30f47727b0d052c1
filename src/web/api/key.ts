const STORED = 'spellwright-key';
const JOINED = 'spellwright-joined';

/** Takes the secret out of the address, where it would be seen on screen. */
export function takeKeyFromAddress(): boolean {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return false;
  setTabKey(key);
  history.replaceState(null, '', location.pathname + location.search);
  return true;
}

/** A tab keeps its own key, so that one browser can be the GM, a player and the table's display. */
export function setTabKey(key: string): void {
  sessionStorage.setItem(STORED, key);
}

/** The key with which a new tab opens. */
export function rememberedKey(): string {
  return localStorage.getItem(STORED) ?? '';
}

export function rememberKey(key: string): void {
  localStorage.setItem(STORED, key);
}

export function secretKey(): string {
  return sessionStorage.getItem(STORED) ?? rememberedKey();
}

/** A relayed link's key is its table's name, a dot and its secret. */
export const isRelayed = (key: string) => key.includes('.');

/** The last relayed link that this browser opened as a player. */
export function joinedKey(): string {
  return localStorage.getItem(JOINED) ?? '';
}

export function rememberJoined(key: string): void {
  localStorage.setItem(JOINED, key);
}

/** Opens a link's view in a new tab, which is handed the key directly so that the history does not record it. */
export function openLinkInTab(link: string): void {
  const tab = window.open();
  if (!tab) return;
  tab.sessionStorage.clear();
  // The host is here, so the secret alone will do.
  tab.sessionStorage.setItem(STORED, link.split(/[=.]/).at(-1) ?? '');
  tab.opener = null;
  tab.location.replace(new URL(import.meta.env.BASE_URL, location.href));
}
