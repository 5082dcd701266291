import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Issue } from '#shared/schemas/upkeep/monitoring.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './monitoring.module.css';
import { useIssues } from './queries.ts';
import { SeverityBadge } from './severity-badge.tsx';

export function IssueList() {
  const { t } = useTranslation();
  const query = useIssues();
  return (
    <Section title={t('monitoring.issues.title')} description={t('monitoring.issues.hint')}>
      <QueryState
        query={query}
        empty={
          <Text fw={500} c="green">
            {t('monitoring.issues.none')}
          </Text>
        }
      >
        {(issues) => (
          <ul className={classes.rows}>
            {issues.map((issue) => (
              <IssueRow key={issue.id} issue={issue} />
            ))}
          </ul>
        )}
      </QueryState>
    </Section>
  );
}

function IssueRow({ issue }: { issue: Issue }) {
  const { t } = useTranslation();
  const format = useFormat();
  const resolve = useAction({
    run: () => api.post('/api/monitoring/resolve/:id', { params: { id: issue.id } }),
    refresh: ['monitoring'],
    success: ({ outcome }) => ({
      title: t(`monitoring.issues.outcomes.${outcome}.title`),
      message: t(`monitoring.issues.outcomes.${outcome}.message`),
    }),
    failure: t('monitoring.issues.resolveFailed'),
  });

  return (
    <Group component="li" justify="space-between" align="flex-start" gap="xs">
      <Stack gap={4} flex="1 1 20rem">
        <Group gap="xs" style={{ rowGap: 2 }}>
          <SeverityBadge severity={issue.severity} />
          <Title order={3} fz="sm">
            {issue.title}
          </Title>
          <Text size="xs" c="dimmed">
            {t('monitoring.issues.detected', {
              category: t(`monitoring.categories.${issue.category}`),
              time: format.instant(issue.detectedAt),
            })}
          </Text>
        </Group>
        <Group gap="xs" style={{ rowGap: 2 }}>
          <Text>{issue.description}</Text>
          {issue.subjects.map(({ label, link }) => (
            <Anchor key={link} component={Link} to={link} size="sm" fw={500}>
              {label}
            </Anchor>
          ))}
        </Group>
        <Text>
          <b>{t('monitoring.issues.fix')}</b> {issue.suggestedFix}
        </Text>
        {issue.aiAnalysis && (
          <Text>
            <b>{t('monitoring.issues.analysis')}</b> {issue.aiAnalysis}
          </Text>
        )}
      </Stack>
      <Group gap="xs">
        {issue.canRepair && <RepairButton issue={issue} />}
        <Button component={Link} to={issue.link} size="xs" variant="default">
          {t('monitoring.issues.open')}
        </Button>
        <Button
          size="xs"
          variant="default"
          aria-label={t('monitoring.issues.resolveNamed', { title: issue.title })}
          loading={resolve.isPending}
          onClick={() => resolve.mutate()}
        >
          {t('monitoring.issues.resolve')}
        </Button>
      </Group>
    </Group>
  );
}

function RepairButton({ issue }: { issue: Issue }) {
  const { t } = useTranslation();
  const repair = useAction({
    run: () => api.post('/api/monitoring/repair/:id', { params: { id: issue.id } }),
    refresh: ['monitoring'],
    success: ({ remaining }) => ({
      title: t('monitoring.issues.repaired'),
      message: remaining > 0 ? t('monitoring.issues.remaining', { remaining }) : t('monitoring.issues.noneRemain'),
    }),
    failure: t('monitoring.issues.repairFailed'),
  });

  async function ask() {
    const message = `${issue.description} ${issue.suggestedFix}`;
    if (await confirm({ title: issue.title, message, confirmLabel: t('monitoring.issues.repair') })) repair.mutate();
  }

  return (
    <Button
      size="xs"
      aria-label={t('monitoring.issues.repairNamed', { title: issue.title })}
      loading={repair.isPending}
      onClick={() => void ask()}
    >
      {t('monitoring.issues.repair')}
    </Button>
  );
}
