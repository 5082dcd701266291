import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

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
