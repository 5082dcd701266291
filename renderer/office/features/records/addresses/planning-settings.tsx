import { Stack } from '@mantine/core';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useSettings } from '#office/features/platform/settings/index.ts';
import { GeocoderSettings } from './geocoder-settings.tsx';
import { PaceSettings } from './pace-settings.tsx';
import { YardSettings } from './yard-settings.tsx';

export default function PlanningSettings() {
  return (
    <QueryState query={useSettings()}>
      {({ yard, planning, geocoder }) => (
        <Stack gap="sm">
          <YardSettings yard={yard} />
          <PaceSettings saved={planning} />
          <GeocoderSettings saved={geocoder} />
        </Stack>
      )}
    </QueryState>
  );
}
