import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { RecoverySheet } from './recovery-sheet.tsx';

/** Makes a code as it appears, for someone who has just set up or has just used the last one. */
export default function FreshRecoveryCode() {
  const made = useQuery({
    queryKey: ['recovery-code'],
    queryFn: () => api.post('/api/recovery-code'),
    // Fetching again would void the code that is being printed.
    staleTime: 'static',
    gcTime: 0,
  });
  return <QueryState query={made}>{({ code }) => <RecoverySheet code={code} />}</QueryState>;
}
