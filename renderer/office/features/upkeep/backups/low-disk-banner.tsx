import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useBackupOverview } from './queries.ts';

export default function LowDiskBanner() {
  const { t } = useTranslation();
  const disk = useBackupOverview().data?.disk;
  if (!disk?.isLow) return null;
  return (
    <Alert color="orange" icon={<IconAlertTriangle />} py="xs">
      {t('backups.lowDisk', { gigabytes: (disk.freeBytes / 1024 ** 3).toFixed(1) })}
    </Alert>
  );
}
