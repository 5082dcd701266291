import { Alert, Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconAlertTriangle, IconCopy, IconRepeat } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isDay } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { workOf } from '../job-words.ts';
import { orderOf, type JobForm } from './job-values.ts';
import type { BoxThere } from './use-box-there.ts';

const TYPING_PAUSE_MS = 300;

/** Offers the customer's latest order, which is what most callers want again. */
export function LastOrder({ form }: { form: JobForm }) {
  const { t } = useTranslation();
  const { customerId } = form.values;
  const { data: [last] = [] } = useQuery({
    queryKey: ['jobs', 'last-order', customerId],
    queryFn: () => api.get('/api/jobs', { query: { customerId, sort: 'id-desc', limit: 1 } }),
    enabled: customerId !== null,
  });
  if (!last) return null;

  function repeat(job: Job) {
    form.setValues(orderOf(job));
    form.clearErrors();
  }
  return (
    <Group gap="xs">
      <Button size="compact-sm" variant="light" leftSection={<IconRepeat size={16} />} onClick={() => repeat(last)}>
        {t('jobs.form.repeatLast')}
      </Button>
      <Text size="xs" c="dimmed">
        {workOf(last, t)} · {last.serviceAddress}
      </Text>
    </Group>
  );
}

export function LikelyDuplicateJobs({ form }: { form: JobForm }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { customerId, type, scheduledDate: date } = form.values;
  const [serviceAddress] = useDebouncedValue(form.values.serviceAddress.trim(), TYPING_PAUSE_MS);
  const booking = { customerId: customerId ?? '', type, serviceAddress, date };
  const { data: similar = [] } = useQuery({
    queryKey: ['jobs', 'similar', booking],
    queryFn: () => api.get('/api/jobs/similar', { query: booking }),
    enabled: customerId !== null && serviceAddress !== '' && isDay(date),
  });

  if (similar.length === 0) return null;
  return (
    <Alert color="yellow" p="xs" icon={<IconCopy size={18} />} title={t('jobs.form.duplicate')}>
      {similar.map((job) => (
        <Text key={job.id}>
          {t('jobs.numbered', { id: job.id })} · {workOf(job, t)} · {format.schedule(job)} ·{' '}
          {t(`common.jobStatuses.${job.status}`)}
        </Text>
      ))}
    </Alert>
  );
}

/** The form starts on the day on screen, which may be an old one that was only being looked up. */
export function PastDayWarning({ form }: { form: JobForm }) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const day = form.values.scheduledDate;
  if (!isDay(day) || day >= today) return null;
  return (
    <Text role="status" c="orange">
      {t('jobs.form.pastDay', { day: format.day(day) })}
    </Text>
  );
}

/** It warns and never refuses: a box may be out that Hauldesk was never told of. */
export function NoMatchingBox({ dumpsterSize, pickupSize, otherBoxes }: BoxThere) {
  const { t } = useTranslation();
  if (!otherBoxes) return null;
  const others = [...new Set(otherBoxes.map(({ size }) => size))].join(', ');
  return (
    <Alert role="status" color="orange" p="xs" icon={<IconAlertTriangle size={18} />}>
      {others
        ? t('inventory.booking.otherBox', { size: pickupSize || dumpsterSize, others })
        : t('inventory.booking.noBox')}
    </Alert>
  );
}
