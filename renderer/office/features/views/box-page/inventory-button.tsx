import { Button } from '@mantine/core';
import { IconHash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { BOXES_PATH } from '#office/lib/box-path.ts';
import { useHasNumbers } from './queries.ts';

export default function InventoryButton() {
  const { t } = useTranslation();
  const hasNumbers = useHasNumbers().data;
  if (hasNumbers === undefined) return null;
  return (
    <Button
      component={Link}
      to={BOXES_PATH}
      variant={hasNumbers ? 'default' : 'subtle'}
      leftSection={<IconHash size={16} />}
    >
      {t(hasNumbers ? 'boxPage.title' : 'boxPage.start.title')}
    </Button>
  );
}
