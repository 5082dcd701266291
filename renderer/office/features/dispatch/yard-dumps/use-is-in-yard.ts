import { useQuery } from '@tanstack/react-query';
import { wasLeftInYard } from '#shared/rules/dispatch/yard-loads.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';

/** Whether a job's load is still in the yard. A whole list of jobs asks once, and only if one of them may be. */
export function useIsInYard(job: Job) {
  const { data } = useQuery({
    queryKey: ['jobs', 'yard-dumps'],
    queryFn: () => api.get('/api/yard-dumps'),
    enabled: wasLeftInYard(job) && job.weightLbs === null,
  });
  return wasLeftInYard(job) && (data?.some(({ id }) => id === job.id) ?? false);
}
