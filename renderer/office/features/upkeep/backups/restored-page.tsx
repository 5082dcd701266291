import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PublicPage } from '#office/components/pages/public-page.tsx';

/** Public, because the restored data may not know this browser's session. */
export default function RestoredPage() {
  const { t } = useTranslation();
  return (
    <PublicPage title={t('backups.restore.doneTitle')} description={t('backups.restore.done')}>
      <Button component={Link} to="/" replace size="md">
        {t('backups.restore.open')}
      </Button>
    </PublicPage>
  );
}
