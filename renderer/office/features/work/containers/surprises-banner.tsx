import { useTranslation } from 'react-i18next';
import { WaitingBanner } from '#office/components/pages/waiting-banner.tsx';

export default function SurprisesBanner() {
  const { t } = useTranslation();
  return (
    <WaitingBanner
      list="/api/container-surprises"
      queryKey={['inventory', 'surprise-count']}
      page="/inventory/surprises"
      message={(count) => t('containers.surprises.banner', { count })}
      linkLabel={t('conflicts.review')}
    />
  );
}
