import { useTranslation } from 'react-i18next';
import { Page } from '#office/components/pages/page.tsx';
import PhoneSections from './phone-sections.tsx';

export default function PhonesPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('phones.title')} description={t('phones.hint')} backToDashboard>
      <PhoneSections />
    </Page>
  );
}
