import { Alert, Button, Group, Radio, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { workOf } from '#office/features/work/jobs/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { AcceptPreview } from './accept-preview.tsx';

export function Decision({ conflict }: { conflict: Conflict }) {
  const { t } = useTranslation();
  const { id, jobId, job, workCount } = conflict;
  const openJob = useOpenJob();
  const [typedJobId, setTypedJobId] = useState('');
  const [keepDetails, setKeepDetails] = useState(false);
  const params = { id };
  // The office has booked a lost job again itself, so its details stay.
  const choices = { jobId: typedJobId.replace(/\D/g, ''), keepDetails: keepDetails || !job };

  const preview = useQuery({
    queryKey: ['jobs', 'conflict-preview', id, choices],
    queryFn: () => api.get('/api/conflicts/:id/preview', { params, query: choices }),
    enabled: job !== null || choices.jobId !== '',
  });
  const effects = preview.isSuccess ? preview.data : undefined;

  const settle = useAction({
    run: (verdict: 'accept' | 'dismiss') =>
      verdict === 'accept'
        ? api.post('/api/conflicts/:id/accept', { params, body: { ...choices, previewed: effects?.digest } })
        : api.post('/api/conflicts/:id/dismiss', { params, body: { workCount } }),
    refresh: ['conflicts', 'jobs'],
    success: ({ status }) => ({ title: t(status === 'accepted' ? 'conflicts.accepted' : 'conflicts.dismissed') }),
    failure: t('conflicts.failed'),
  });

  // A restore frees job numbers, so the number on the phone may now be a stranger's job.
  const acceptOnOtherJob = useAction({
    async run() {
      const other = await api.get('/api/jobs/:id', { params: { id: choices.jobId } });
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
    <>
      {!job && (
        <TextInput
          label={t('conflicts.jobNumber')}
          description={t('conflicts.needsJob')}
          inputMode="numeric"
          maw={480}
          value={typedJobId}
          onChange={(event) => setTypedJobId(event.currentTarget.value)}
        />
      )}
      <DetailsChoice conflict={conflict} keepDetails={keepDetails} onChange={setKeepDetails} />
      {effects && <AcceptPreview conflict={conflict} effects={effects} />}
      {preview.error && (
        <Alert color="yellow" title={t('conflicts.preview.refused')}>
          {errorMessage(preview.error)}
        </Alert>
      )}
      <Slot name="conflict.offer" conflict={conflict} />
      <Group gap="xs" justify="flex-end">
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
          disabled={!effects}
          onClick={() => (job ? settle.mutate('accept') : acceptOnOtherJob.mutate())}
        >
          {t('conflicts.accept')}
        </Button>
      </Group>
    </>
  );
}

type DetailsChoiceProps = { conflict: Conflict; keepDetails: boolean; onChange: (keepDetails: boolean) => void };

/** Dispatch may have told the driver of its change by telephone, which the phone cannot know. */
function DetailsChoice({ conflict, keepDetails, onChange }: DetailsChoiceProps) {
  const { t } = useTranslation();
  const { told, job, driver, reports } = conflict;
  if (!told || !job) return null;
  const describe = (details: typeof told) => [workOf(details, t), details.serviceAddress].filter(Boolean).join(' · ');
  const isDryRun = reports.length > 0 && reports.every(({ outcome }) => outcome === 'dry-run');

  return (
    <Radio.Group
      label={t('conflicts.told.question', { driver: driver.name })}
      value={keepDetails ? 'present' : 'told'}
      onChange={(value) => onChange(value === 'present')}
    >
      <Stack gap="xs" mt={6}>
        <Radio
          value="told"
          label={describe(told)}
          description={t(isDryRun ? 'conflicts.told.asToldDryRun' : 'conflicts.told.asTold')}
        />
        <Radio value="present" label={describe(job)} description={t('conflicts.told.asItIs')} />
      </Stack>
    </Radio.Group>
  );
}
