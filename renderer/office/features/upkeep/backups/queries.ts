import { useQuery } from '@tanstack/react-query';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { api } from '#common/api.ts';

/** Left out, an admin's session gives access. On a new PC the set-up token does. */
export type Access = { setupToken?: string };

/** The calls to find and restore a backup exist under both. */
export const apiRoot = (setupToken: Access['setupToken']) => (setupToken ? '/api/setup' : '/api');

/** Polled, because nothing announces a disk that fills up or a backup's progress. */
export function useBackupOverview(everyMs = 5 * MINUTE_MS) {
  return useQuery({
    queryKey: ['backups', 'status'],
    queryFn: () => api.get('/api/backups/status'),
    refetchInterval: everyMs,
  });
}
