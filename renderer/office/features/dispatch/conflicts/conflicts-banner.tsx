import { useTranslation } from 'react-i18next';
import { WaitingBanner } from '#office/components/pages/waiting-banner.tsx';

export default function ConflictsBanner() {
  const { t } = useTranslation();
  return (
    <WaitingBanner
      list="/api/conflicts"
      queryKey={['conflicts', 'open-count']}
      page="/conflicts"
      message={(count) => t('conflicts.banner', { count })}
      linkLabel={t('conflicts.review')}
    />
  );
}
