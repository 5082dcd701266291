import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';

/** In the desktop app, follows the native menu and gives it the interface's language. Does nothing in a browser. */
export function useDesktopShell() {
  const navigate = useNavigate();
  const { language } = useTranslation().i18n;

  useEffect(() => window.desktop?.onNavigate((path) => void navigate(path)), [navigate]);
  useEffect(() => void window.desktop?.setLanguage(language === 'es' ? 'es' : 'en'), [language]);
}
