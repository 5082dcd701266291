import { Button } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

export default function CountsButton() {
  const { t } = useTranslation();
  return (
    <Button component={Link} to="/inventory/counts" variant="default" leftSection={<IconListCheck size={16} />}>
      {t('yardCounts.title')}
    </Button>
  );
}
