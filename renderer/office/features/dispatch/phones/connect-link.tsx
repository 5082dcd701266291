import { Button } from '@mantine/core';
import { IconDeviceMobile } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

export default function ConnectLink() {
  const { t } = useTranslation();
  return (
    <Button component={Link} to="/phones" variant="default" leftSection={<IconDeviceMobile size={16} />}>
      {t('phones.title')}
    </Button>
  );
}
