import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { backupTime } from '#shared/rules/upkeep/backups.ts';
import type { Backup } from '#shared/schemas/upkeep/backups.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { formatNumber } from '#office/lib/format.ts';

const FIRST_SHOWN = 5;

type BackupListProps = { backups: Backup[]; localFolder?: string; onChoose: (backup: Backup) => void };

export function BackupList({ backups, localFolder, onChoose }: BackupListProps) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);

  function origin({ path, companyName }: Backup) {
    if (!localFolder) return companyName;
    return t(path.startsWith(localFolder) ? 'backups.places.local' : 'backups.places.second');
  }

  return (
    <>
      <DataTable
        label={t('backups.title')}
        rows={showsAll ? backups : backups.slice(0, FIRST_SHOWN)}
        rowKey={({ path }) => path}
        columns={[
          {
            header: t('backups.list.made'),
            card: 'title',
            cell: (backup) => (
              <>
                {backupTime(backup)}
                <Text size="xs" c="dimmed">
                  {[t(`backups.reasons.${backup.reason}`), origin(backup)].filter(Boolean).join(' · ')}
                </Text>
              </>
            ),
          },
          { header: t('backups.list.jobs'), align: 'right', cell: ({ counts }) => formatNumber(counts.jobs) },
          { header: t('backups.list.customers'), align: 'right', cell: ({ counts }) => formatNumber(counts.customers) },
          {
            header: t('common.actions'),
            align: 'right',
            card: 'aside',
            cell: (backup) => (
              <Button
                size="xs"
                variant="default"
                aria-label={t('backups.restore.of', { time: backupTime(backup) })}
                onClick={() => onChoose(backup)}
              >
                {t('backups.restore.title')}
              </Button>
            ),
          },
        ]}
      />
      {!showsAll && backups.length > FIRST_SHOWN && (
        <Button variant="subtle" onClick={() => setShowsAll(true)}>
          {t('backups.list.showAll', { number: backups.length })}
        </Button>
      )}
    </>
  );
}
