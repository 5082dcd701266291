import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useCustomer(id: number) {
  return useQuery({ queryKey: ['customers', id], queryFn: () => api.get('/api/customers/:id', { params: { id } }) });
}

export function useSites(customerId: number) {
  return useQuery({
    queryKey: ['customers', customerId, 'sites'],
    queryFn: () => api.get('/api/customers/:id/sites', { params: { id: customerId } }),
  });
}
