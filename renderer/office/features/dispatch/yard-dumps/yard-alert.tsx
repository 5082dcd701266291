import { Alert, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { wasLeftInYard } from '#shared/rules/dispatch/yard-loads.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { DumpDialog } from './dump-dialog.tsx';

/** On a job that left its load in the yard: what has become of the load. */
export default function YardAlert({ job }: SlotProps['job.alerts']) {
  const { t } = useTranslation();
  const can = useCan();
  const format = useFormat();
  const { data: dump } = useQuery({
    queryKey: ['jobs', job.id, 'yard-dump'],
    queryFn: () => api.get('/api/yard-dumps/:id', { params: { id: job.id } }),
    enabled: wasLeftInYard(job),
  });
  if (!dump || !wasLeftInYard(job)) return null;

  function storyOf({ status, loadedAt, dumpedAt, driverName: name, scheduledDate }: YardDump) {
    if (status === 'waiting') {
      const plan = name
        ? t('yardDumps.job.givenTo', { name, day: format.day(scheduledDate) })
        : t('yardDumps.job.givenToNobody');
      return `${t('yardDumps.job.waits', { time: format.instant(loadedAt) })} ${plan}`;
    }
    if (!dumpedAt) return t('yardDumps.job.weighed');
    return t(name ? 'yardDumps.job.dumpedBy' : 'yardDumps.job.dumped', { name, time: format.instant(dumpedAt) });
  }

  return (
    <Alert role="note" color={dump.status === 'dumped' ? 'gray' : 'yellow'} py={6}>
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 16rem">
          {storyOf(dump)}
        </Text>
        {can('dispatch.write') && <DumpButtons dump={dump} job={job} />}
      </Group>
    </Alert>
  );
}

const look = { size: 'xs', variant: 'default' } as const;

function DumpButtons({ dump, job }: { dump: YardDump; job: Job }) {
  const { t } = useTranslation();
  const [isRecording, setIsRecording] = useState(false);
  const params = { id: dump.id };
  const isTicketLocked = job.isLocked && job.weightLbs !== null;
  const outcome = { refresh: ['jobs' as const], failure: t('common.error') };
  const takeBack = useAction({
    ...outcome,
    run: () => api.put('/api/jobs/:id', { params, body: { loadedInYard: false, version: job.version } }),
    success: { title: t('yardDumps.takeBack.done') },
  });
  const undo = useAction({
    ...outcome,
    run: () => api.post('/api/yard-dumps/:id/undo-dump', { params }),
    success: { title: t('yardDumps.undo.done') },
  });

  async function askToUndo() {
    const [title, message] = [t('yardDumps.undo.question'), t('yardDumps.undo.message')];
    if (await confirm({ title, message, confirmLabel: t('yardDumps.undo.button') })) undo.mutate();
  }

  return (
    <Group gap="xs">
      {dump.status !== 'dumped' && (
        <Button {...look} onClick={() => setIsRecording(true)}>
          {t(dump.status === 'waiting' ? 'yardDumps.record.button' : 'yardDumps.record.addTicket')}
        </Button>
      )}
      {dump.status === 'waiting' && (
        <Button {...look} loading={takeBack.isPending} onClick={() => takeBack.mutate()}>
          {t('yardDumps.takeBack.button')}
        </Button>
      )}
      {dump.status !== 'waiting' && !isTicketLocked && (
        <Button {...look} loading={undo.isPending} onClick={() => void askToUndo()}>
          {t('yardDumps.undo.button')}
        </Button>
      )}
      {isRecording && <DumpDialog dump={dump} onClose={() => setIsRecording(false)} />}
    </Group>
  );
}
