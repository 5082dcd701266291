import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useCustomer(id: number) {
  return useQuery({ queryKey: ['customers', id], queryFn: () => api.get('/api/customers/:id', { params: { id } }) });
}

/** The default site, or the only one. Not through the query cache, where a live update would cancel the request. */
export async function usualSiteOf(id: number) {
  const [first, second] = await api.get('/api/customers/:id/sites', { params: { id }, query: { limit: 2 } });
  return first?.isDefault || !second ? first : undefined;
}
