import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { priceCentsOf } from '#shared/rules/money/billing.ts';
import { isNeverBilled } from '#shared/rules/money/draft-bill.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { useFormat } from '#office/lib/use-format.ts';

const NEWEST_JOBS = 100;

const isStillToBill = (job: Job) => !job.isLocked && !isNeverBilled({ ...job, priceCents: priceCentsOf(job) });

/** Chooses among a customer's jobs that are still to be billed. With no customer, it searches everyone's. */
export function JobSelect({ customerId, ...props }: SelectProps & { customerId?: number | null }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, 200);
  const query = { ...(customerId ? { customerId } : { search }), limit: NEWEST_JOBS };
  const { data: jobs = [] } = useQuery({
    queryKey: ['jobs', 'to-choose', query],
    queryFn: ({ signal }) => api.get('/api/jobs', { query, signal }),
    placeholderData: keepPreviousData,
  });
  const labelOf = (job: Job) =>
    [
      `#${job.id}`,
      format.day(job.scheduledDate),
      t(`common.jobTypes.${job.type}`),
      !customerId && job.customerName,
      job.serviceAddress,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Select
      label={t('extras.late.job')}
      required
      searchable={!customerId}
      filter={({ options }) => options}
      // Not `onSearchChange`, which also reports the label of the job that is chosen.
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      data={jobs.filter(isStillToBill).map((job) => ({ value: String(job.id), label: labelOf(job) }))}
      nothingFoundMessage={t('extras.late.noJobs')}
      {...props}
    />
  );
}
