import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export const useMaterialsQuery = () => useQuery({ queryKey: ['materials'], queryFn: () => api.get('/api/materials') });

/** Empty for a company that has none, and until they have loaded. */
export const useMaterials = () => useMaterialsQuery().data ?? [];
