import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export const jobQuery = (id: number) =>
  queryOptions({ queryKey: ['jobs', id], queryFn: () => api.get('/api/jobs/:id', { params: { id } }) });

export const useJob = (id: number) => useQuery(jobQuery(id));

export function useDrivers() {
  return useQuery({ queryKey: ['users', 'drivers'], queryFn: () => api.get('/api/drivers') }).data ?? [];
}

export function useStats(date: string) {
  return useQuery({
    queryKey: ['jobs', 'stats', date],
    queryFn: () => api.get('/api/stats', { query: { date } }),
    placeholderData: keepPreviousData,
  }).data;
}
