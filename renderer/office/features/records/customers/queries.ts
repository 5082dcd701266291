import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import type { Customer, Site } from '#shared/schemas/records/customers.ts';

export function useCustomer(id: number) {
  return useQuery({ queryKey: ['customers', id], queryFn: () => api.get<Customer>(`/api/customers/${id}`) });
}

export function useSites(customerId: number) {
  return useQuery({
    queryKey: ['customers', customerId, 'sites'],
    queryFn: () => api.get<Site[]>(`/api/customers/${customerId}/sites`),
  });
}
