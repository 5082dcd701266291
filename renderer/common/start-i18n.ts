import i18next, { type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { languages, type Language } from '#shared/texts.ts';

const STORAGE_KEY = 'hauldesk.language';

/** Each app passes only the texts it shows. `i18n.changeLanguage` is then remembered on this device. */
export function startI18n(texts: Record<Language, ResourceKey>) {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
    try {
      localStorage.setItem(STORAGE_KEY, language);
    } catch {
      // With storage full, the choice lasts until the page closes.
    }
  });

  void i18next.use(initReactI18next).init({
    resources: { en: { translation: texts.en }, es: { translation: texts.es } },
    lng: languages.find((language) => language === localStorage.getItem(STORAGE_KEY)) ?? 'en',
    fallbackLng: 'en',
    initAsync: false,
    // React escapes, and a user's own text must never be read as a placeholder.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
}
