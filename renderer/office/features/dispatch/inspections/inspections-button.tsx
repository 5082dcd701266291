import { Button } from '@mantine/core';
import { IconClipboardCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

export default function InspectionsButton() {
  const { t } = useTranslation();
  return (
    <Button component={Link} to="/inspections" variant="default" leftSection={<IconClipboardCheck size={16} />}>
      {t('inspections.title')}
    </Button>
  );
}
