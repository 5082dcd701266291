import { useTranslation } from 'react-i18next';
import { WaitingBanner } from '#office/components/pages/waiting-banner.tsx';

export default function LateExtrasBanner() {
  const { t } = useTranslation();
  return (
    <WaitingBanner
      list="/api/late-extras"
      queryKey={['billing', 'late-extras-count']}
      page="/reconciliation"
      message={(count) => t('extras.late.banner', { count })}
      linkLabel={t('extras.late.review')}
    />
  );
}
