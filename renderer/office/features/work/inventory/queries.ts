import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useStock() {
  return useQuery({ queryKey: ['inventory', 'stock'], queryFn: () => api.get('/api/inventory') });
}

export function useStockSummary() {
  return useQuery({
    queryKey: ['inventory', 'summary'],
    queryFn: () => api.get('/api/inventory/summary'),
  });
}

export function useForecast(query: { from: string; days?: number; exceptJobId?: number }, enabled = true) {
  return useQuery({
    queryKey: ['inventory', 'forecast', query],
    queryFn: () => api.get('/api/inventory/forecast', { query }),
    enabled,
  });
}

export function useBoxesAt(customerId: number | null, address: string) {
  return useQuery({
    queryKey: ['inventory', 'site', customerId, address],
    queryFn: () => api.get('/api/inventory/deployments', { query: { customerId, address, sort: 'oldest' } }),
    enabled: customerId !== null && address !== '',
  });
}
