import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { apiUrl, type ApiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';

/** The server words these replies, so they are kept by language. */
function usePolled<Reply>(url: ApiUrl<Reply>, everySeconds: number) {
  const { i18n } = useTranslation();
  return useQuery({
    queryKey: ['monitoring', url, i18n.language],
    queryFn: ({ signal }) => api.read(url, { signal }),
    refetchInterval: everySeconds * 1000,
  });
}

export const useStatus = () => usePolled(apiUrl('/api/monitoring/status'), 30);
export const useIssues = () => usePolled(apiUrl('/api/monitoring/issues'), 60);
export const useTraffic = () => usePolled(apiUrl('/api/monitoring/traffic'), 60);
export const useHealth = () => usePolled(apiUrl('/api/diagnostics/health'), 120);
export const useAutonomousStatus = () => usePolled(apiUrl('/api/monitoring/autonomous/status'), 30);
