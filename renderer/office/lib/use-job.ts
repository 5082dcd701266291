import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useChangeParams } from './use-url-state.ts';

/** Opens a job's details over the present page, or closes them when given null. */
export function useOpenJob() {
  const changeParams = useChangeParams();
  return (jobId: number | null) => changeParams({ job: jobId === null ? null : String(jobId) });
}

export const jobQuery = (id: number) =>
  queryOptions({ queryKey: ['jobs', id], queryFn: () => api.get('/api/jobs/:id', { params: { id } }) });

export const useJob = (id: number) => useQuery(jobQuery(id));
