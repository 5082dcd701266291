import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import type { Deployment, InventoryItem, InventorySummary, SizeForecast } from '#shared/schemas/work/inventory.ts';

export function useStock() {
  return useQuery({ queryKey: ['inventory', 'stock'], queryFn: () => api.get<InventoryItem[]>('/api/inventory') });
}

export function useSizeNames() {
  const sizes = useQuery({
    queryKey: ['inventory', 'sizes'],
    queryFn: () => api.get<string[]>('/api/inventory/asset-types'),
  });
  return sizes.data ?? [];
}

export function useStockSummary() {
  return useQuery({
    queryKey: ['inventory', 'summary'],
    queryFn: () => api.get<InventorySummary>('/api/inventory/summary'),
  });
}

export function useForecast(query: { from: string; days?: number; exceptJobId?: number }, enabled = true) {
  return useQuery({
    queryKey: ['inventory', 'forecast', query],
    queryFn: () => api.get<SizeForecast[]>('/api/inventory/forecast', query),
    enabled,
  });
}

export function useBoxesAt(customerId: number | null) {
  return useQuery({
    queryKey: ['inventory', 'customer', customerId],
    queryFn: () => api.get<Deployment[]>('/api/inventory/deployments', { customerId, sort: 'oldest' }),
    enabled: customerId !== null,
  });
}
