import { useTranslation } from 'react-i18next';
import type { Severity } from '#shared/schemas/upkeep/monitoring.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';

const tones = { critical: 'danger', high: 'caution', medium: 'warning', low: 'info' } as const;

export function SeverityBadge({ severity }: { severity: Severity }) {
  const { t } = useTranslation();
  return <ToneBadge tone={tones[severity]}>{t(`monitoring.severities.${severity}`)}</ToneBadge>;
}
