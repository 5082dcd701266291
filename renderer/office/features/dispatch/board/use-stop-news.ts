import { useQuery } from '@tanstack/react-query';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { api } from '#common/api.ts';

const none: NewsOnBoard[] = [];

/** One driver's changed stops. The server announces `phones` both for a change and for a phone's answer. */
export function useStopNews(day: string, driverId: number | undefined) {
  const { data } = useQuery({
    queryKey: ['phones', 'stop-news', day],
    queryFn: ({ signal }) => api.get('/api/stop-news', { query: { date: day }, signal }),
    select: ({ news }) => news.filter((each) => each.driverId === driverId),
  });
  return data ?? none;
}

export function useDriversPhone(driverId: number) {
  const { data } = useQuery({
    queryKey: ['phones', 'last-sync'],
    queryFn: () => api.get('/api/phones'),
    select: (phones) => phones.find(({ id }) => id === driverId),
  });
  return data;
}
