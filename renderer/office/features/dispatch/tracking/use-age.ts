import { useTranslation } from 'react-i18next';
import { MINUTE_MS } from '#shared/values/durations.ts';

/** Puts an instant as "5 minutes ago". */
export function useAge(nowMs: number) {
  const { t, i18n } = useTranslation();
  const relative = new Intl.RelativeTimeFormat(i18n.language);

  return (instant: string | null) => {
    const minutes = Math.floor((nowMs - Date.parse(instant ?? '')) / MINUTE_MS);
    if (Number.isNaN(minutes)) return t('tracking.unknown');
    if (minutes < 1) return t('tracking.justNow');
    if (minutes < 60) return relative.format(-minutes, 'minute');
    const hours = Math.floor(minutes / 60);
    return hours < 48 ? relative.format(-hours, 'hour') : relative.format(-Math.floor(hours / 24), 'day');
  };
}
