import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CheckRecord } from '#shared/schemas/upkeep/monitoring.ts';
import { api } from '#common/api.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './monitoring.module.css';
import { useHealth } from './queries.ts';

const FRESH_MS = 60_000;
const tones = { ok: 'success', problem: 'danger', 'set-aside': 'warning', idle: 'neutral' } as const;

export function QuickDiagnostics() {
  const { t } = useTranslation();
  const query = useHealth();
  const actions = (
    <>
      <RunButton depth="health" />
      <RunButton depth="full" />
    </>
  );
  return (
    <Section title={t('monitoring.quick.title')} description={t('monitoring.quick.hint')} actions={actions}>
      <QueryState query={query}>
        {({ checks, timestamp }) => (
          <ul className={`${classes.rows} ${classes.columns}`}>
            {checks.map((check) => (
              <CheckRow key={check.check} check={check} now={timestamp} />
            ))}
          </ul>
        )}
      </QueryState>
    </Section>
  );
}

function RunButton({ depth }: { depth: 'health' | 'full' }) {
  const { t } = useTranslation();
  const run = useAction({
    run: () => api.get(`/api/diagnostics/${depth}`),
    refresh: ['monitoring'],
    success: { title: t(`monitoring.quick.${depth}Done`) },
    failure: t('monitoring.quick.failed'),
  });
  return (
    <Button variant="default" loading={run.isPending} onClick={() => run.mutate()}>
      {t(`monitoring.quick.${depth}`)}
    </Button>
  );
}

function CheckRow({ check: { name, result, measured, measuredAt }, now }: { check: CheckRecord; now: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const isOld = measuredAt !== null && Date.parse(now) - Date.parse(measuredAt) > FRESH_MS;
  return (
    <li>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text fw={500}>{name}</Text>
        <ToneBadge tone={tones[result]}>{t(`monitoring.results.${result}`)}</ToneBadge>
      </Group>
      <Text size="xs" c="dimmed">
        {measured} {isOld && t('monitoring.quick.measuredAt', { time: format.instant(measuredAt) })}
      </Text>
    </li>
  );
}
