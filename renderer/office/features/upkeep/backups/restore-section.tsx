import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Backup } from '#shared/schemas/upkeep/backups.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { BackupList } from './backup-list.tsx';
import { FindBackupDialog } from './find-backup-dialog.tsx';
import { RestoreDialog } from './restore-dialog.tsx';

export function RestoreSection({ localFolder }: { localFolder: string }) {
  const { t } = useTranslation();
  const [isFinding, setIsFinding] = useState(false);
  const [chosen, setChosen] = useState<Backup>();
  const backups = useQuery({
    queryKey: ['backups', 'list'],
    queryFn: () => api.post('/api/backups/find', { body: {} }),
  });

  return (
    <Section
      title={t('backups.restore.title')}
      description={t('backups.restore.hint')}
      actions={
        <Button variant="default" onClick={() => setIsFinding(true)}>
          {t('backups.restore.fromFolder')}
        </Button>
      }
    >
      <QueryState query={backups} empty={<Text c="dimmed">{t('backups.list.empty')}</Text>}>
        {(rows) => <BackupList backups={rows} localFolder={localFolder} onChoose={setChosen} />}
      </QueryState>
      {isFinding && <FindBackupDialog onClose={() => setIsFinding(false)} />}
      {chosen && <RestoreDialog backup={chosen} onClose={() => setChosen(undefined)} />}
    </Section>
  );
}
