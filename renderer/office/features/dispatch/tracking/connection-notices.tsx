import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle, IconPlugConnected } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Fleet } from '#shared/schemas/dispatch/tracking.ts';
import { Section } from '#office/components/pages/section.tsx';
import { OutsideLink } from './links.tsx';
import { useAge } from './use-age.ts';

export function HowToConnect() {
  const { t } = useTranslation();
  return (
    <Section
      title={t('tracking.connect.title')}
      description={t('tracking.connect.hint')}
      actions={
        <Button
          component={Link}
          to="/settings/tracking"
          variant="default"
          leftSection={<IconPlugConnected size={16} />}
        >
          {t('tracking.connect.action')}
        </Button>
      }
    />
  );
}

type ConnectionProblemProps = { problem: string | null; fleet?: Fleet; dashboardUrl: string; nowMs: number };

export function ConnectionProblem({ problem, fleet, dashboardUrl, nowMs }: ConnectionProblemProps) {
  const { t } = useTranslation();
  const ageOf = useAge(nowMs);

  if (problem === null) {
    if (!fleet?.driversProblem) return null;
    return (
      <Alert color="yellow" icon={<IconAlertTriangle />}>
        {t('tracking.driversMissing', { problem: fleet.driversProblem })}
      </Alert>
    );
  }

  return (
    <Alert color="red" icon={<IconAlertCircle />} title={t('tracking.failed')}>
      <Group justify="space-between" gap="xs">
        <Stack gap={2}>
          <Text>{problem || t('tracking.unknownError')}</Text>
          {fleet?.trucks && fleet.positionsReadAt && (
            <Text fw={600}>{t('tracking.outage', { age: ageOf(fleet.positionsReadAt) })}</Text>
          )}
        </Stack>
        <Group gap="xs">
          <Button component={Link} to="/settings/tracking" variant="default" size="xs">
            {t('tracking.checkSettings')}
          </Button>
          <OutsideLink href={dashboardUrl} size="xs">
            {t('tracking.dashboard')}
          </OutsideLink>
        </Group>
      </Group>
    </Alert>
  );
}
