import { Badge, Group, Text } from '@mantine/core';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Defect, ReportState } from '#shared/schemas/dispatch/inspections.ts';
import { ToneBadge, type Tone } from '#office/components/display/badges.tsx';

export function GroundedBadge() {
  const { t } = useTranslation();
  return (
    <Badge color="red.8" variant="filled" radius="sm" leftSection={<IconAlertTriangleFilled size={12} />}>
      {t('driverInspection.grounded')}
    </Badge>
  );
}

const tones: Record<ReportState, Tone> = {
  grounded: 'danger',
  'to-review': 'info',
  minor: 'caution',
  settled: 'neutral',
  clean: 'success',
};

export function StateBadge({ state }: { state: ReportState }) {
  const { t } = useTranslation();
  return <ToneBadge tone={tones[state]}>{t(`inspections.states.${state}`)}</ToneBadge>;
}

export function DefectText({ defect: { part, note, isUnsafe } }: { defect: Defect }) {
  const { t } = useTranslation();
  return (
    <Group gap={8} wrap="nowrap" align="baseline">
      <ToneBadge tone={isUnsafe ? 'danger' : 'caution'}>
        {t(`driverInspection.${isUnsafe ? 'unsafe' : 'minor'}`)}
      </ToneBadge>
      <Text span style={{ overflowWrap: 'anywhere' }}>
        <b>{t(`driverInspection.parts.${part}`)}:</b> {note}
      </Text>
    </Group>
  );
}
