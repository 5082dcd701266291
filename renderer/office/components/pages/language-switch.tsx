import { useTranslation } from 'react-i18next';
import { languages } from '#shared/texts.ts';
import classes from './language-switch.module.css';

/** Takes its colour from the text around it, so it suits dark and light backgrounds. */
export function LanguageSwitch() {
  const { t, i18n } = useTranslation();
  return (
    <div role="group" aria-label={t('shell.language')} className={classes.switch}>
      {languages.map((language) => (
        <button
          key={language}
          type="button"
          aria-pressed={i18n.language === language}
          onClick={() => void i18n.changeLanguage(language)}
        >
          {language.toUpperCase()}
        </button>
      ))}
    </div>
  );
}
