import { Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlaceStatus } from '#shared/schemas/upkeep/backups.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useFormat } from '#office/lib/use-format.ts';

const tones = { none: 'warning', failing: 'danger', good: 'success', waiting: 'neutral' } as const;

function stateOf(place: PlaceStatus | null) {
  if (!place) return 'none';
  if (place.failure) return 'failing';
  return place.lastSuccessAt ? 'good' : 'waiting';
}

type PlaceCardProps = { title: string; place: PlaceStatus | null; children?: ReactNode };

export function PlaceCard({ title, place, children }: PlaceCardProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const state = stateOf(place);

  return (
    <Paper withBorder p="sm" role="group" aria-label={title}>
      <Stack gap={6} align="flex-start" style={{ overflowWrap: 'anywhere' }}>
        <Group justify="space-between" w="100%" gap="xs">
          <Text fw={600}>{title}</Text>
          <ToneBadge dot tone={tones[state]}>
            {t(`backups.places.${state}`)}
          </ToneBadge>
        </Group>
        {place?.failure && <Text c="red">{t(`backups.causes.${place.failure.cause}`, { folder: place.folder })}</Text>}
        {place?.lastSuccessAt && <Text>{t('backups.places.last', { time: format.instant(place.lastSuccessAt) })}</Text>}
        <Text size={place ? 'xs' : undefined} c="dimmed">
          {place?.folder ?? t('backups.second.why')}
        </Text>
        {children}
      </Stack>
    </Paper>
  );
}
