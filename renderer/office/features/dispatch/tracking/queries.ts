import { useInterval } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Fleet } from '#shared/schemas/dispatch/tracking.ts';
import { api } from '#common/api.ts';

/** As long as the server keeps positions. */
const POLL_MS = 30_000;
const TICK_MS = 10_000;

export const fleetKey = ['tracking', 'fleet'];

export const useFleet = (enabled: boolean) =>
  useQuery({
    queryKey: fleetKey,
    queryFn: () => api.get('/api/tracking/fleet'),
    refetchInterval: POLL_MS,
    enabled,
    gcTime: 0,
  });

export const useTracking = () =>
  useQuery({
    queryKey: ['jobs', 'tracking'],
    queryFn: () => api.get('/api/tracking'),
    refetchInterval: POLL_MS,
  });

/** Empty while Samsara is off. Polled, because the day's drivers change at midnight. */
export function useLinkedTrucks(isOn: boolean) {
  const { data = [] } = useQuery({
    queryKey: ['trucks', 'linked'],
    queryFn: () => api.get('/api/tracking/trucks'),
    refetchInterval: POLL_MS,
    enabled: isOn,
  });
  return isOn ? data : [];
}

/** The server's time, running on between its answers, so that a PC with a wrong clock still shows the right ages. */
export function useServerNowMs({ data, dataUpdatedAt }: { data?: Fleet; dataUpdatedAt: number }) {
  const [browserNowMs, setBrowserNowMs] = useState(Date.now);
  useInterval(() => setBrowserNowMs(Date.now()), TICK_MS, { autoInvoke: true });
  return data ? Date.parse(data.now) + Math.max(0, browserNowMs - dataUpdatedAt) : browserNowMs;
}
