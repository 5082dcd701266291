import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** The drivers whose late work waits on a job. Every card of the board shares one request. */
export function useLateWork(jobId: number) {
  const { data = [] } = useQuery({
    queryKey: ['conflicts', 'jobs'],
    queryFn: () => api.get('/api/jobs/late-work'),
    select: (marks) => marks.filter((mark) => mark.jobId === jobId).map(({ driverName }) => driverName),
    // Live events keep it fresh, so a card that is only moved need not ask again.
    refetchOnMount: (query) => query.getObserversCount() <= 1,
  });
  return data;
}
