const STORED = 'spellwright-theme';

export function applySavedTheme(): void {
  const theme = localStorage.getItem(STORED);
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}

/** Swaps light and dark. Coming back to the system's choice follows the system again. */
export function switchTheme(): void {
  if (localStorage.getItem(STORED)) localStorage.removeItem(STORED);
  else localStorage.setItem(STORED, matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark');
  applySavedTheme();
}
