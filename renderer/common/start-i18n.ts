import i18next, { type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { languages, type Language } from '#shared/texts.ts';

const STORAGE_KEY = 'hauldesk.language';

/** The one chosen on this device or else the device's own, whatever its region. */
function firstLanguage() {
  const wanted = [localStorage.getItem(STORAGE_KEY), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wanted.find((tag): tag is Language => languages.some((language) => language === tag)) ?? 'en';
}

/** Each app passes only the texts it shows. `i18n.changeLanguage` is then remembered on this device. */
export function startI18n(texts: Record<Language, ResourceKey>) {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
  });

  void i18next.use(initReactI18next).init({
    resources: { en: { translation: texts.en }, es: { translation: texts.es } },
    lng: firstLanguage(),
    fallbackLng: 'en',
    initAsync: false,
    // React escapes, and a user's own text must never be read as a placeholder.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });

  // Only after the start, so that a device with no choice made goes on following its own setting.
  i18next.on('languageChanged', (language) => {
    try {
      localStorage.setItem(STORAGE_KEY, language);
    } catch {
      // With storage full, the choice lasts until the page closes.
    }
  });
}
