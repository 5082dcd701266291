import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** A customer's own prices, or with null the standard ones: those of every material and site. */
export function usePrices(customerId: number | null) {
  const query = { all: true };
  return useQuery({
    queryKey: ['prices', customerId],
    queryFn: () =>
      customerId === null
        ? api.get('/api/prices', { query })
        : api.get('/api/customers/:id/prices', { params: { id: customerId }, query }),
  });
}

export function useSizeNames() {
  const sizes = useQuery({
    queryKey: ['inventory', 'sizes'],
    queryFn: () => api.get('/api/inventory/asset-types'),
  });
  return sizes.data ?? [];
}
