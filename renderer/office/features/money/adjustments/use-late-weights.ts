import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useBooks } from '#office/features/money/books/index.ts';

/** Each is worked out on the server, so only the oldest are asked for. The next come up as these are dealt with. */
const SHOWN = 10;

export function useLateWeights(jobId?: number) {
  const { isInUse } = useBooks();
  const query = { jobId, limit: SHOWN };
  const { data = [] } = useQuery({
    queryKey: ['billing', 'late-weights', query],
    queryFn: ({ signal }) => api.get('/api/adjustments/late-weights', { query, signal }),
    enabled: isInUse,
  });
  return data;
}
