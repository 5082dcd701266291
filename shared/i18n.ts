import { createInstance } from 'i18next';
import { en } from './locales/en/index.ts';
import { es } from './locales/es/index.ts';
import type { Language } from './texts.ts';

const i18n = createInstance();

void i18n.init({
  resources: { en: { translation: en }, es: { translation: es } },
  lng: 'en',
  initAsync: false,
  // Each output escapes for itself, and a user's own text must never be read as a placeholder.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

/** Every text in one language, for the server, the command line and the desktop shell. */
export function translator(language: Language) {
  return i18n.getFixedT(language);
}
