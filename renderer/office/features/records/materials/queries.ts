import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** Empty for a company that has none, and until they have loaded. */
export function useMaterials() {
  return useQuery({ queryKey: ['materials'], queryFn: () => api.get('/api/materials') }).data ?? [];
}
