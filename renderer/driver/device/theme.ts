import { recall, remember } from './remember.ts';

export function applyTheme(theme = recall<string>('theme') ?? 'dark') {
  document.documentElement.dataset.theme = theme;
}

/** Dark on white reads better in direct sun. */
export function toggleTheme() {
  const theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  remember('theme', theme);
  applyTheme(theme);
}
