import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export const useOwed = (asOf: string) =>
  useQuery({
    queryKey: ['books', 'owed', asOf],
    queryFn: () => api.get('/api/reports/aging/owed', { query: { asOf } }),
  });
