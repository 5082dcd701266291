import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useCan } from '#office/lib/session.ts';
import { ConnectSteps } from './connect-steps.tsx';
import { LastSyncs } from './last-syncs.tsx';
import { PublicAddress } from './public-address.tsx';
import { RescueLoader } from './rescue-loader.tsx';

export default function PhoneSections() {
  const can = useCan();
  const connection = useQuery({
    // A public address is a setting, and the PC's own address can change at any time.
    queryKey: ['settings', 'phone-connection'],
    queryFn: () => api.get('/api/phones/connection'),
    refetchInterval: 30_000,
  });

  return (
    <QueryState query={connection}>
      {(current) => (
        <Stack>
          <ConnectSteps connection={current} />
          <LastSyncs />
          {can('admin.manage') && <PublicAddress connection={current} />}
          <RescueLoader />
        </Stack>
      )}
    </QueryState>
  );
}
