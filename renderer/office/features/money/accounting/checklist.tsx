import { Anchor, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { stepWaiting } from '#shared/rules/money/month-words.ts';
import type { ClosingStep, MonthRecord } from '#shared/schemas/money/accounting.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';

const pagesOf = ({ month, to }: MonthRecord, hasBoard: boolean): Record<ClosingStep['id'], string> => ({
  finish: hasBoard ? '/board' : '/jobs?status=scheduled&sort=date-asc',
  late: '/reconciliation',
  landfill: `/accounting/landfill?month=${month}`,
  approve: '/reconciliation',
  invoice: `/invoices/run?through=${to}`,
  cashUp: '/accounting/cash-ups',
  deposit: '/accounting/deposits',
  pay: '/accounting/pay',
});

export function Checklist({ record }: { record: MonthRecord }) {
  const { t } = useTranslation();
  const can = useCan();
  const { steps } = record;
  const pages = pagesOf(record, can('dispatch.write'));
  const done = steps.filter(({ count }) => count === 0).length;
  return (
    <Section title={t('accounting.checklist')} description={t('accounting.progress', { done, total: steps.length })}>
      <Stack component="ol" gap={8} m={0} p={0}>
        {steps.map((step) => (
          <Step key={step.id} step={step} page={pages[step.id]} />
        ))}
      </Stack>
    </Section>
  );
}

function Step({ step, page }: { step: ClosingStep; page: string }) {
  const { t } = useTranslation();
  const isDone = step.count === 0;
  const Mark = isDone ? IconCircleCheckFilled : IconCircleDashed;
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="flex-start" data-tone={isDone ? 'success' : 'neutral'}>
      <Mark role="img" aria-label={t(isDone ? 'checklist.done' : 'checklist.toDo')} size={20} color="var(--tone)" />
      <Group flex={1} justify="space-between" gap="0 var(--mantine-spacing-sm)">
        <Anchor component={Link} to={page} size="sm" fw={500} c={isDone ? 'dimmed' : undefined}>
          {t(`accounting.steps.${step.id}.title`)}
        </Anchor>
        {!isDone && <Text>{stepWaiting(t, step)}</Text>}
      </Group>
    </Group>
  );
}
