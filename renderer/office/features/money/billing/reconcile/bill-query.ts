import { queryOptions } from '@tanstack/react-query';
import type { BillDraft } from '#shared/schemas/money/billing/warnings.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';

export type Bill = { job: Job; draft: BillDraft };

export const billQuery = (jobId: number) =>
  queryOptions({
    queryKey: ['billing', 'bill', jobId],
    // The draft comes first: if the bill changes between the two, its stamp is the stale one, and saving is refused.
    queryFn: async ({ signal }): Promise<Bill> => ({
      draft: await api.get('/api/reconciliation/:id/bill', { params: { id: jobId }, signal }),
      job: await api.get('/api/jobs/:id', { params: { id: jobId }, signal }),
    }),
  });
