import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useTrucks } from '#office/features/records/trucks/index.ts';

/** One request for every badge on a page, and none for a company without trucks. */
export function useConditionsQuery() {
  const enabled = useTrucks().length > 0;
  return useQuery({ queryKey: ['trucks', 'conditions'], queryFn: () => api.get('/api/truck-conditions'), enabled });
}

export const useConditions = () => useConditionsQuery().data ?? [];

export const useCondition = (truckId: number) => useConditions().find((condition) => condition.truckId === truckId);

export const useReport = (id: number) =>
  useQuery({
    queryKey: ['trucks', 'inspections', id],
    queryFn: () => api.get('/api/inspections/:id', { params: { id } }),
  });
