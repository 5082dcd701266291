import { Alert, Anchor } from '@mantine/core';
import { IconDeviceUsb } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useBackupOverview } from './queries.ts';

export default function SecondPlaceReminder() {
  const { t } = useTranslation();
  if (useBackupOverview().data?.second !== null) return null;
  return (
    <Alert role="note" color="yellow" icon={<IconDeviceUsb />} py="xs">
      {t('backups.second.reminder')}{' '}
      <Anchor component={Link} to="/settings/backups?choose=1" inherit c="inherit" fw={600} underline="always">
        {t('backups.second.reminderLink')}
      </Anchor>
    </Alert>
  );
}
