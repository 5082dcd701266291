import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import type {
  AutonomousStatus,
  HealthReply,
  Issue,
  MonitoringStatus,
  TrafficPoint,
} from '#shared/schemas/upkeep/monitoring.ts';

/** The server words these replies, so they are kept by language. */
function usePolled<Reply>(path: string, everySeconds: number) {
  const { i18n } = useTranslation();
  return useQuery({
    queryKey: ['monitoring', path, i18n.language],
    queryFn: ({ signal }) => api.get<Reply>(path, {}, { signal }),
    refetchInterval: everySeconds * 1000,
  });
}

export const useStatus = () => usePolled<MonitoringStatus>('/api/monitoring/status', 30);
export const useIssues = () => usePolled<Issue[]>('/api/monitoring/issues', 60);
export const useTraffic = () => usePolled<TrafficPoint[]>('/api/monitoring/traffic', 60);
export const useHealth = () => usePolled<HealthReply>('/api/diagnostics/health', 120);
export const useAutonomousStatus = () => usePolled<AutonomousStatus>('/api/monitoring/autonomous/status', 30);
