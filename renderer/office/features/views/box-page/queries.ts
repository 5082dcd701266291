import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useHasNumbers() {
  return useQuery({
    queryKey: ['inventory', 'has-numbers'],
    queryFn: async () => (await api.get('/api/containers', { query: { limit: 1 } })).length > 0,
  });
}

export function useBoxSummary(id: number) {
  return useQuery({
    queryKey: ['inventory', 'box', id, 'summary'],
    queryFn: () => api.get('/api/containers/:id/summary', { params: { id } }),
  });
}
