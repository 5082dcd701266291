import { useTranslation } from 'react-i18next';

export function LanguageSwitch() {
  const { i18n } = useTranslation();
  const other = i18n.language === 'es' ? 'en' : 'es';
  return (
    <button type="button" className="button square" lang={other} onClick={() => i18n.changeLanguage(other)}>
      {other.toUpperCase()}
    </button>
  );
}
