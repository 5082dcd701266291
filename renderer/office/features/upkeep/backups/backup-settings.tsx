import { Button, SimpleGrid } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { BackupOverview } from '#shared/schemas/upkeep/backups.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { PlaceCard } from './place-card.tsx';
import { ProgressBar } from './progress-bar.tsx';
import { useBackupOverview } from './queries.ts';
import { RecoverySection } from './recovery-section.tsx';
import { RestoreSection } from './restore-section.tsx';
import { SecondPlaceDialog } from './second-place-dialog.tsx';

export default function BackupSettings() {
  const overview = useBackupOverview(2000);
  return (
    <QueryState query={overview}>
      {(status) => (
        <>
          <PlacesSection {...status} />
          <RestoreSection localFolder={status.local.folder} />
          <RecoverySection madeAt={status.recoveryCodeMadeAt} />
        </>
      )}
    </QueryState>
  );
}

function PlacesSection({ local, second, progress }: BackupOverview) {
  const { t } = useTranslation();
  const [isChoosing, setIsChoosing] = useUrlFlag('choose');
  const backUp = useAction({
    run: () => api.post('/api/backups'),
    refresh: ['backups'],
    success: { title: t('backups.made') },
    failure: t('backups.failed'),
  });

  return (
    <Section
      title={t('backups.title')}
      description={t('backups.hint')}
      actions={
        <Button variant={second ? 'filled' : 'default'} loading={backUp.isPending} onClick={() => backUp.mutate()}>
          {t('backups.backUpNow')}
        </Button>
      }
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <PlaceCard title={t('backups.places.local')} place={local} />
        <PlaceCard title={t('backups.places.second')} place={second}>
          <Button size="xs" variant={second ? 'default' : 'filled'} onClick={() => setIsChoosing(true)}>
            {t(second ? 'backups.second.change' : 'backups.second.choose')}
          </Button>
        </PlaceCard>
      </SimpleGrid>
      {progress && <ProgressBar progress={progress} />}
      {isChoosing && <SecondPlaceDialog onClose={() => setIsChoosing(false)} />}
    </Section>
  );
}
