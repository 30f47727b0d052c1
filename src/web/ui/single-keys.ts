const STORED = 'spellwright-single-keys';

/** Whether a letter, number or sign is a shortcut by itself. Speech input and stray touches set those off. */
export function singleKeysAreOn(): boolean {
  return localStorage.getItem(STORED) !== 'off';
}

/** Marks the page, so that its style can hide the hints for keys that are off. */
export function applySingleKeys(): void {
  document.documentElement.toggleAttribute('data-no-single-keys', !singleKeysAreOn());
}

export function setSingleKeys(on: boolean): void {
  localStorage.setItem(STORED, on ? 'on' : 'off');
  applySingleKeys();
}
