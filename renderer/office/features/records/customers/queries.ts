import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useCustomer(id: number) {
  return useQuery({ queryKey: ['customers', id], queryFn: () => api.get('/api/customers/:id', { params: { id } }) });
}
