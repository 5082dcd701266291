import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export const useDevices = () => useQuery({ queryKey: ['phones', 'devices'], queryFn: () => api.get('/api/devices') });

export function useIsPairingOn() {
  return useQuery({
    queryKey: ['settings', 'pairing'],
    queryFn: () => api.get('/api/pairing'),
    select: ({ isRequired, publicOrigin }) => isRequired || publicOrigin !== undefined,
  });
}

export function useIsAddressDown() {
  return useQuery({ queryKey: ['phones', 'pairing'], queryFn: () => api.get('/api/pairing') }).data?.isDown ?? false;
}
