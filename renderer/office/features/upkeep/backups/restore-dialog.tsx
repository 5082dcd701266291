import { Alert, Button, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { backupTime } from '#shared/rules/upkeep/backups.ts';
import type { Backup } from '#shared/schemas/upkeep/backups.ts';
import { ApiError } from '#common/api-error.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { errorMessage } from '#office/lib/error-message.ts';
import { formatNumber } from '#office/lib/format.ts';
import { ProgressBar } from './progress-bar.tsx';
import { apiRoot, type Access } from './queries.ts';

const POLL_MS = 500;

async function serverIsBack() {
  while (!(await api.get('/api/health').catch(() => false))) await new Promise((wake) => setTimeout(wake, POLL_MS));
}

/** Null for someone who is not signed in. */
const dataEpoch = async () => (await fetch(apiUrl('/api/user'))).headers.get('X-Data-Epoch');

type RestoreDialogProps = Access & { backup: Backup; onClose: () => void };

export function RestoreDialog({ setupToken, backup, onClose }: RestoreDialogProps) {
  const { t } = useTranslation();
  const restore = useMutation({
    async mutationFn(skipDamagedFiles: boolean) {
      const epochBefore = await dataEpoch();
      await api.post(`${apiRoot(setupToken)}/backups/restore`, {
        body: { path: backup.path, skipDamagedFiles, setupToken },
      });
      await serverIsBack();
      // The swap comes after the reply, so only the data itself can confirm it.
      if (epochBefore && epochBefore === (await dataEpoch())) throw new Error('The data was not replaced');
    },
    // Everything in this tab is of the old data, perhaps even who is signed in.
    onSuccess: () => location.assign('/restored'),
  });
  const isBusy = restore.isPending || restore.isSuccess;
  const watched = useQuery({
    queryKey: ['restore-progress'],
    queryFn: () => api.post(`${apiRoot(setupToken)}/backups/progress`, { body: { setupToken } }),
    enabled: isBusy,
    refetchInterval: POLL_MS,
  });
  const maySkipFiles = restore.error instanceof ApiError && 'skipDamagedFiles' in restore.error.fields;

  return (
    <Dialog title={t('backups.restore.confirmTitle')} onClose={() => isBusy || onClose()}>
      <Stack gap="sm">
        <Facts columns={3}>
          <Fact label={t('backups.list.company')} wide>
            {backup.companyName}
          </Fact>
          <Fact label={t('backups.list.made')} wide>
            {backupTime(backup)}
          </Fact>
          <Fact label={t('backups.list.jobs')}>{formatNumber(backup.counts.jobs)}</Fact>
          <Fact label={t('backups.list.customers')}>{formatNumber(backup.counts.customers)}</Fact>
          <Fact label={t('backups.list.files')}>{formatNumber(backup.counts.files)}</Fact>
        </Facts>
        {setupToken ? (
          <Text>{t('backups.restore.signInAfter')}</Text>
        ) : (
          <Alert role="note" color="yellow">
            {t('backups.restore.warning')}
          </Alert>
        )}
        {restore.error && (
          <Alert color="red" title={t('backups.restore.failed')}>
            {errorMessage(restore.error)}
          </Alert>
        )}
        {isBusy && <ProgressBar progress={watched.data?.progress} />}
      </Stack>
      <DialogFooter>
        <Button variant="default" data-autofocus disabled={isBusy} onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button color={setupToken ? undefined : 'red'} loading={isBusy} onClick={() => restore.mutate(maySkipFiles)}>
          {t(maySkipFiles ? 'backups.restore.withoutFiles' : 'backups.restore.confirm')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
