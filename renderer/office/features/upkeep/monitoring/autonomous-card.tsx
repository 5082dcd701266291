import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { AutonomousStatus } from '#shared/schemas/upkeep/monitoring.ts';
import { api } from '#common/api.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { toast } from '#office/lib/toast.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './monitoring.module.css';
import { useAutonomousStatus } from './queries.ts';

const SHOWN_ACTIONS = 10;

export function AutonomousCard() {
  const { t } = useTranslation();
  const query = useAutonomousStatus();
  const nextSwitch = query.data?.active ? 'deactivate' : 'activate';
  const switchMode = useAction({
    run: () => api.post(`/api/monitoring/autonomous/${nextSwitch}`),
    refresh: ['monitoring'],
    failure: t('monitoring.autonomous.switchFailed'),
  });
  const check = useAction({
    run: () => api.post('/api/monitoring/autonomous/enhanced-check'),
    refresh: ['monitoring'],
    success: ({ issues, actions }) => ({
      title: t('monitoring.quick.fullDone'),
      message: t('monitoring.autonomous.checked', { issues: issues.length, repairs: actions.length }),
    }),
    failure: t('monitoring.quick.failed'),
    onSuccess({ fallback }) {
      if (fallback) toast.warning({ title: t('monitoring.checks.model.title'), message: fallback });
    },
  });

  const actions = (
    <>
      <Button
        variant="default"
        disabled={!query.data}
        loading={switchMode.isPending}
        onClick={() => switchMode.mutate()}
      >
        {t(`monitoring.autonomous.${nextSwitch}`)}
      </Button>
      <Button variant="default" loading={check.isPending} onClick={() => check.mutate()}>
        {t('monitoring.autonomous.check')}
      </Button>
    </>
  );
  return (
    <Section title={t('monitoring.autonomous.title')} description={t('monitoring.autonomous.hint')} actions={actions}>
      <QueryState query={query}>{(status) => <RepairLog status={status} />}</QueryState>
    </Section>
  );
}

function RepairLog({ status: { active, totalActions, successRate, recentActions } }: { status: AutonomousStatus }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <>
      <Facts columns={3}>
        <Fact label={t('monitoring.autonomous.state')}>
          <ToneBadge dot tone={active ? 'success' : 'neutral'}>
            {t(`monitoring.autonomous.${active ? 'active' : 'inactive'}`)}
          </ToneBadge>
        </Fact>
        <Fact label={t('monitoring.autonomous.totalActions')}>{totalActions}</Fact>
        <Fact label={t('monitoring.autonomous.successRate')}>
          {totalActions > 0 ? `${Math.round(successRate * 100)}%` : '—'}
        </Fact>
      </Facts>
      {recentActions.length > 0 && (
        <ul className={classes.rows} aria-label={t('monitoring.autonomous.log')}>
          {recentActions.slice(0, SHOWN_ACTIONS).map(({ repair, at, succeeded }) => (
            <Group component="li" key={at + repair} gap="xs">
              <Text c="dimmed">{format.instant(at)}</Text>
              <Text>{t(`monitoring.repairs.${repair}`)}</Text>
              <ToneBadge tone={succeeded ? 'success' : 'danger'}>
                {t(`monitoring.autonomous.${succeeded ? 'worked' : 'failed'}`)}
              </ToneBadge>
            </Group>
          ))}
        </ul>
      )}
    </>
  );
}
