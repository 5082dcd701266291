import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useToday } from '#office/lib/use-format.ts';

/** Undefined while it loads. What is overdue changes at midnight, with no live event. */
export function useBalance(id: number) {
  return useQuery({
    queryKey: ['books', 'balance', id, useToday()],
    queryFn: () => api.get('/api/customers/:id/balance', { params: { id } }),
  }).data;
}
