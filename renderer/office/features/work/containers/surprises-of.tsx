import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { SurpriseCard } from './surprise-card.tsx';

/** The surprises of one job or one box, to be cured where they were caused. */
export function SurprisesOf(query: { jobId: number } | { containerId: number }) {
  const { data: surprises = [] } = useQuery({
    queryKey: ['inventory', 'surprises', query],
    queryFn: () => api.get('/api/container-surprises', { query }),
  });
  return surprises.map((surprise) => <SurpriseCard key={surprise.key} surprise={surprise} />);
}
