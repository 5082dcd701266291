import { Anchor } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

export default function ForgotPasswordLink() {
  const { t } = useTranslation();
  return (
    <Anchor component={Link} to="/recover" ta="center">
      {t('backups.recover.link')}
    </Anchor>
  );
}
