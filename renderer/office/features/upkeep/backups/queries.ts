import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { MINUTE_MS } from '#shared/rules/durations.ts';
import type { BackupOverview } from '#shared/schemas/upkeep/backups.ts';

/** Left out, an admin's session gives access. On a new PC the set-up token does. */
export type Access = { setupToken?: string };

export function askBackups<Reply>(
  { setupToken }: Access,
  call: 'folders' | 'find' | 'restore' | 'progress',
  body: object = {},
) {
  return api.post<Reply>(`/api/${setupToken ? 'setup/' : ''}backups/${call}`, { ...body, setupToken });
}

/** Polled, because nothing announces a disk that fills up or a backup's progress. */
export function useBackupOverview(everyMs = 5 * MINUTE_MS) {
  return useQuery({
    queryKey: ['backups', 'status'],
    queryFn: () => api.get<BackupOverview>('/api/backups/status'),
    refetchInterval: everyMs,
  });
}
