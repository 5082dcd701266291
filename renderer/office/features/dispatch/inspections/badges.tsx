import { Group, Text } from '@mantine/core';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Defect, ReportState } from '#shared/schemas/dispatch/inspections.ts';
import { ToneBadge, type Tone } from '#office/components/display/badges.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import type { RepeatedDefect } from './repeats.ts';

export function GroundedBadge() {
  const { t } = useTranslation();
  return (
    <ToneBadge tone="alarm">
      <IconAlertTriangleFilled size={12} />
      {t('driverInspection.grounded')}
    </ToneBadge>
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

export function ReportedBy({ defect: { driverName, reportedAt, reportIds } }: { defect: RepeatedDefect }) {
  const { t } = useTranslation();
  const format = useFormat();
  const last = `${driverName} · ${format.instant(reportedAt)}`;
  return reportIds.length > 1 ? t('inspections.condition.repeated', { times: reportIds.length, last }) : last;
}
