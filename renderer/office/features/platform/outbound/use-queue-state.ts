import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

const WHILE_HELD_MS = 10_000;

export function useQueueState() {
  return useQuery({
    queryKey: ['outbound', 'state'],
    queryFn: () => api.get('/api/outbound/state'),
    // A held queue grows with no live event.
    refetchInterval: ({ state }) => (state.data?.isHeld ? WHILE_HELD_MS : false),
  }).data;
}
