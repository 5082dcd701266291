import { Button, Group, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useOpenJob } from '#office/lib/use-job.ts';

export function Decision({ conflict: { id, jobId, job, driver } }: { conflict: Conflict }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const [typedJobId, setTypedJobId] = useState('');
  const otherJobId = typedJobId.replace(/\D/g, '');

  const settle = useAction({
    run: (verdict: 'accept' | 'dismiss') =>
      api.post(`/api/conflicts/:id/${verdict}`, { params: { id }, body: { jobId: otherJobId } }),
    refresh: ['conflicts', 'jobs'],
    success: ({ status }) => ({ title: t(status === 'accepted' ? 'conflicts.accepted' : 'conflicts.dismissed') }),
    failure: t('conflicts.failed'),
  });

  // A restore frees job numbers, so the number on the phone may now be a stranger's job.
  const acceptOnOtherJob = useAction({
    async run() {
      const other = await api.get('/api/jobs/:id', { params: { id: otherJobId } });
      const message = [t(`common.jobTypes.${other.type}`), other.customerName, other.serviceAddress]
        .filter(Boolean)
        .join(' · ');
      const title = t('conflicts.putOnJob', { id: other.id });
      if (await confirm({ title, message, confirmLabel: t('conflicts.accept') })) settle.mutate('accept');
    },
    failure: t('conflicts.failed'),
  });

  async function dismiss() {
    const question = {
      title: t('conflicts.dismissTitle'),
      message: t('conflicts.dismissDetail'),
      confirmLabel: t('conflicts.dismiss'),
    };
    if (await confirm({ ...question, danger: true })) settle.mutate('dismiss');
  }

  return (
    <Group justify="space-between" align="flex-end" gap="xs">
      {job ? (
        <Text size="xs" c="dimmed" flex="1 1 16rem">
          {t('conflicts.acceptHint', { driver: driver.name })}
        </Text>
      ) : (
        <TextInput
          label={t('conflicts.jobNumber')}
          description={t('conflicts.needsJob')}
          inputMode="numeric"
          value={typedJobId}
          onChange={(event) => setTypedJobId(event.currentTarget.value)}
        />
      )}
      <Group gap="xs" ml="auto" justify="flex-end">
        {job && !job.isDeleted && (
          <Button variant="default" onClick={() => openJob(jobId)}>
            {t('conflicts.openJob')}
          </Button>
        )}
        <Button variant="default" disabled={settle.isPending} onClick={dismiss}>
          {t('conflicts.dismiss')}
        </Button>
        <Button
          loading={settle.isPending}
          disabled={!job && !otherJobId}
          onClick={() => (job ? settle.mutate('accept') : acceptOnOtherJob.mutate())}
        >
          {t('conflicts.accept')}
        </Button>
      </Group>
    </Group>
  );
}
