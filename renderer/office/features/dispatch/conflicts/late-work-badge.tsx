import { useTranslation } from 'react-i18next';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useLateWork } from './use-late-work.ts';

export function LateWorkBadge({ jobId }: { jobId: number }) {
  const { t } = useTranslation();
  return useLateWork(jobId).length > 0 && <ToneBadge tone="warning">{t('conflicts.badge')}</ToneBadge>;
}
