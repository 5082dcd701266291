import { Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { PinKey, type Pin } from '#office/components/display/leaflet-map.tsx';
import { livenessTones } from './use-shown-trucks.ts';

/** Trucks and stops share their colours, so each kind of pin on the map gets a row, in its own shape. */
export function MapLegend({ pins }: { pins: Pin[] }) {
  const { t } = useTranslation();
  const rows = [
    {
      kind: 'truck',
      title: t('tracking.map.trucks'),
      keys: (['live', 'recent', 'offline'] as const).map((liveness) => ({
        tone: livenessTones[liveness],
        meaning: t(`tracking.liveness.${liveness}`),
      })),
    },
    {
      kind: 'driver',
      title: t('tracking.map.drivers'),
      keys: [{ tone: 'neutral', meaning: t('tracking.map.lastJob') }],
    },
    {
      kind: 'stop',
      title: t('tracking.map.stops'),
      keys: (['scheduled', 'in-progress', 'completed'] as const).map((status) => ({
        tone: status,
        meaning: t(`common.jobStatuses.${status}`),
      })),
    },
  ].filter(({ kind }) => pins.some((pin) => pin.kind === kind));

  return (
    <Stack gap={6}>
      {rows.map(({ kind, title, keys }) => (
        <Group key={kind} role="group" aria-label={title} gap="4px 16px">
          <Text size="xs" c="dimmed" miw={{ xs: '6.5rem' }}>
            {title}
          </Text>
          {keys.map(({ tone, meaning }) => (
            <Group key={tone} gap={6}>
              <PinKey kind={kind} tone={tone} />
              <Text size="xs">{meaning}</Text>
            </Group>
          ))}
        </Group>
      ))}
    </Stack>
  );
}
