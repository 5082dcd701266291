import { useQuery } from '@tanstack/react-query';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { api } from '#common/api.ts';

export const usePrepayments = (id: number) =>
  useQuery({
    queryKey: ['books', 'prepayments', id],
    queryFn: () => api.get('/api/jobs/:id/prepayments', { params: { id } }),
  });

/** Cash is only the default of a booking, and whoever pays ahead mostly gives a card over the phone. */
export const likelyMethod = (booked: string | undefined) =>
  moneyMethods.find((method) => method === booked && method !== 'cash') ?? 'credit-card';
