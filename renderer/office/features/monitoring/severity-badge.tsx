import { useTranslation } from 'react-i18next';
import { ToneBadge } from '#office/components/badges.tsx';
import type { Severity } from '#shared/schemas/monitoring.ts';

const tones = { critical: 'danger', high: 'caution', medium: 'warning', low: 'info' } as const;

export function SeverityBadge({ severity }: { severity: Severity }) {
  const { t } = useTranslation();
  return <ToneBadge tone={tones[severity]}>{t(`monitoring.severities.${severity}`)}</ToneBadge>;
}
