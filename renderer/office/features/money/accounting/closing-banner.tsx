import { Alert, Button, CloseButton, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router';
import { stepWaiting } from '#shared/rules/money/month-words.ts';
import type { ClosingStep, MonthRecord } from '#shared/schemas/money/accounting.ts';
import { stepInHand, useStepLink } from './step-pages.ts';
import { useMonthName, useMonthQuery } from './use-month.ts';

/** Follows the clerk from the checklist to each step's page, so that they need not go back between two. */
export default function ClosingBanner() {
  const inHand = stepInHand.useValue();
  const isOnChecklist = useMatch('/accounting') !== null;
  return inHand && !isOnChecklist && <Closing {...inHand} />;
}

function Closing({ month, id }: { month: string; id: ClosingStep['id'] }) {
  const { data: record } = useMonthQuery(month);
  const step = record?.steps.find((each) => each.id === id);
  return record && step && <StepBanner record={record} step={step} />;
}

function StepBanner({ record, step }: { record: MonthRecord; step: ClosingStep }) {
  const { t } = useTranslation();
  const month = useMonthName(record.month);
  const linkTo = useStepLink(record);
  const next = record.steps.slice(record.steps.indexOf(step) + 1).find(({ count }) => count > 0);
  const isDone = step.count === 0;
  const state = isDone ? t('accounting.banner.done') : stepWaiting(t, step);

  return (
    <Alert role="status" color={isDone ? 'green' : 'gray'} py={6}>
      <Group gap="xs">
        <Text flex="1 1 14rem">{t('accounting.banner.closing', { month, state })}</Text>
        <Button
          component={Link}
          size="xs"
          variant={isDone ? 'filled' : 'default'}
          {...(next ? linkTo(next) : { to: `/accounting?month=${record.month}` })}
        >
          {next
            ? t('accounting.banner.next', { step: t(`accounting.steps.${next.id}.title`) })
            : t('accounting.banner.back')}
        </Button>
        <CloseButton aria-label={t('common.close')} onClick={() => stepInHand.set(null)} />
      </Group>
    </Alert>
  );
}
