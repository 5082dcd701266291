import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** Those of every material. */
export function useStandardPrices() {
  return useQuery({
    queryKey: ['prices', 'standard'],
    queryFn: () => api.get('/api/prices', { query: { all: true } }),
  });
}

export function useSizeNames() {
  const sizes = useQuery({
    queryKey: ['inventory', 'sizes'],
    queryFn: () => api.get('/api/inventory/asset-types'),
  });
  return sizes.data ?? [];
}
