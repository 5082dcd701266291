import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** A customer's own prices, or with null the standard ones. */
export function usePrices(customerId: number | null) {
  return useQuery({
    queryKey: ['prices', customerId],
    queryFn: () =>
      customerId === null
        ? api.get('/api/prices')
        : api.get('/api/customers/:id/prices', { params: { id: customerId } }),
  });
}

export function useSizeNames() {
  const sizes = useQuery({
    queryKey: ['inventory', 'sizes'],
    queryFn: () => api.get('/api/inventory/asset-types'),
  });
  return sizes.data ?? [];
}
