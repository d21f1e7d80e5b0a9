export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'vbody-theme';
const changes = new EventTarget();

const systemTheme = (): Theme =>
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';

export const currentTheme = (): Theme =>
  document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';

export function setTheme(theme: Theme): void {
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  changes.dispatchEvent(new Event('change'));
}

/** The theme that was last chosen here, or else the system's. */
export function preferredTheme(): Theme {
  try {
    const kept = localStorage.getItem(STORAGE_KEY);
    if (kept === 'light' || kept === 'dark') return kept;
  } catch {
    // The browser forbids storage.
  }
  return systemTheme();
}

/** Sets the theme, and keeps it for the next visit. */
export function chooseTheme(theme: Theme | 'system'): void {
  setTheme(theme === 'system' ? systemTheme() : theme);
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // The choice then lasts as long as the page.
  }
}

export function onThemeChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}
