import { useTranslation } from 'react-i18next';
import { PageBanner } from '#office/components/pages/page-banner.tsx';
import { useQueueState } from './use-queue-state.ts';

export default function HeldBanner() {
  const { t } = useTranslation();
  if (!useQueueState()?.isHeld) return null;
  return <PageBanner page="/sending" message={t('outbound.held.banner')} linkLabel={t('outbound.held.review')} />;
}
