import { Anchor, Flex, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { stepWaiting } from '#shared/rules/money/month-words.ts';
import type { ClosingStep, MonthRecord } from '#shared/schemas/money/accounting.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useStepLink } from './step-pages.ts';

export function Checklist({ record }: { record: MonthRecord }) {
  const { t } = useTranslation();
  const { steps } = record;
  const done = steps.filter(({ count }) => count === 0).length;
  return (
    <Section title={t('accounting.checklist')} description={t('accounting.progress', { done, total: steps.length })}>
      <Stack component="ol" gap={8} m={0} p={0}>
        {steps.map((step) => (
          <Step key={step.id} step={step} record={record} />
        ))}
      </Stack>
    </Section>
  );
}

function Step({ step, record }: { step: ClosingStep; record: MonthRecord }) {
  const { t } = useTranslation();
  const linkTo = useStepLink(record);
  const isDone = step.count === 0;
  const Mark = isDone ? IconCircleCheckFilled : IconCircleDashed;
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="flex-start" data-tone={isDone ? 'success' : 'neutral'}>
      <Mark role="img" aria-label={t(isDone ? 'checklist.done' : 'checklist.toDo')} size={20} color="var(--tone)" />
      <Flex flex={1} direction={{ base: 'column', sm: 'row' }} justify="space-between" columnGap="sm">
        <Anchor component={Link} {...linkTo(step)} size="sm" fw={500} c={isDone ? 'dimmed' : undefined}>
          {t(`accounting.steps.${step.id}.title`)}
        </Anchor>
        {!isDone && <Text ta={{ sm: 'right' }}>{stepWaiting(t, step)}</Text>}
      </Flex>
    </Group>
  );
}
