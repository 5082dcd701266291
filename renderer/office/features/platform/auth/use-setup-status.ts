import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import type { SetupStatus } from '#shared/schemas/platform/auth.ts';

export function useSetupStatus() {
  return useQuery({ queryKey: ['settings', 'setup'], queryFn: () => api.get<SetupStatus>('/api/setup'), gcTime: 0 });
}
