import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useBooks } from '#office/features/money/books/index.ts';

export function useRentsWithoutBox(customerId?: number | null, enabled = true) {
  const { isInUse } = useBooks();
  const query = { lacksBox: true, customerId: customerId ?? undefined };
  const { data = [] } = useQuery({
    queryKey: ['books', 'rents', query],
    queryFn: ({ signal }) => api.get('/api/rents', { query, signal }),
    enabled: isInUse && enabled,
  });
  return data;
}
