import { useQuery } from '@tanstack/react-query';
import type { Inspection } from '#shared/schemas/dispatch/inspections.ts';
import { api } from '#common/api.ts';
import { useTrucks } from '#office/features/records/trucks/index.ts';

/** One request for every badge on a page, and none for a company without trucks. */
export function useConditionsQuery() {
  const enabled = useTrucks().length > 0;
  return useQuery({ queryKey: ['trucks', 'conditions'], queryFn: () => api.get('/api/truck-conditions'), enabled });
}

export const useConditions = () => useConditionsQuery().data ?? [];

/** Of the truck that a report counts for, which may have been renumbered, or may not be the one that was written. */
export function useNumberOf() {
  const trucks = useTrucks();
  return ({ truckId, unitNumber }: Inspection) => trucks.find(({ id }) => id === truckId)?.number ?? unitNumber;
}

export const useReport = (id: number) =>
  useQuery({
    queryKey: ['trucks', 'inspections', id],
    queryFn: () => api.get('/api/inspections/:id', { params: { id } }),
  });
