import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { Stats } from '#shared/schemas/work/jobs/jobs.ts';

export const jobQuery = (id: number) =>
  queryOptions({ queryKey: ['jobs', id], queryFn: () => api.get<Job>(`/api/jobs/${id}`) });

export const useJob = (id: number) => useQuery(jobQuery(id));

export function useDrivers() {
  return useQuery({ queryKey: ['users', 'drivers'], queryFn: () => api.get<Driver[]>('/api/drivers') }).data ?? [];
}

export function useStats(date: string) {
  return useQuery({
    queryKey: ['jobs', 'stats', date],
    queryFn: () => api.get<Stats>('/api/stats', { date }),
    placeholderData: keepPreviousData,
  }).data;
}
