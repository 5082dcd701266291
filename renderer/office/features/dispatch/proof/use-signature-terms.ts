import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export function useSignatureTerms() {
  return useQuery({
    queryKey: ['settings', 'signature-terms'],
    queryFn: ({ signal }) => api.get('/api/signature-terms', { signal }),
  });
}
