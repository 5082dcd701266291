import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useToday } from '#office/lib/use-format.ts';

export const truckPath = (id: number) => `/trucks/${id}`;

export const hasTrucksQuery = {
  queryKey: ['menu', 'trucks'],
  queryFn: async () => (await api.get('/api/trucks', { query: { limit: 1 } })).length > 0,
};

/** The menu has asked already, so a company without trucks makes no request for them. */
const useHasTrucks = () => useQuery({ ...hasTrucksQuery, staleTime: Infinity }).data === true;

/** Drivers and due dates move on at midnight, which no live event announces. */
export const useTrucksQuery = (enabled = true) =>
  useQuery({ queryKey: ['trucks', 'all', useToday()], queryFn: () => api.get('/api/trucks'), enabled });

/** Retired ones too. Empty for a company that has none, and until they have loaded. */
export function useTrucks() {
  const hasTrucks = useHasTrucks();
  const { data = [] } = useTrucksQuery(hasTrucks);
  return hasTrucks ? data : [];
}

export const useTruckDay = (date: string) =>
  useQuery({
    queryKey: ['trucks', 'day', date],
    queryFn: () => api.get('/api/truck-days/:date', { params: { date } }),
    enabled: useHasTrucks(),
  }).data;
