import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useSetupStatus() {
  return useQuery({ queryKey: ['settings', 'setup'], queryFn: () => api.get('/api/setup'), gcTime: 0 });
}
