import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { standingOf } from '#shared/rules/money/cash-ups.ts';
import type { CashUpLine } from '#shared/schemas/money/cash-ups.ts';
import { formatCents } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { useOpenJob } from '#office/lib/use-job.ts';

const tones = { even: 'success', over: 'caution', short: 'danger' } as const;

export function OverShort({ cents }: { cents: number }) {
  const { t } = useTranslation();
  const standing = standingOf(cents);
  return (
    <ToneBadge tone={tones[standing]}>
      {t(`cashUps.standings.${standing}`)}
      {cents !== 0 && ` ${formatCents(Math.abs(cents))}`}
    </ToneBadge>
  );
}

/** In cents. `counted` is undefined until the cash has been typed. */
export function Figures({ expected, reported, counted }: { expected: number; reported: number; counted?: number }) {
  const { t } = useTranslation();
  const figure = (cents?: number) => (
    <Text span size="lg" fw={600}>
      {cents === undefined ? '–' : formatCents(cents)}
    </Text>
  );
  return (
    <Facts columns={4}>
      <Fact label={t('cashUps.expected')}>{figure(expected)}</Fact>
      <Fact label={t('cashUps.reported')}>{figure(reported)}</Fact>
      <Fact label={t('cashUps.counted')}>{figure(counted)}</Fact>
      <Fact label={t('cashUps.overShort')}>
        {counted === undefined ? figure() : <OverShort cents={counted - reported} />}
      </Fact>
    </Facts>
  );
}

export function LineJob({ line: { jobId, customerName, isCheck } }: { line: CashUpLine }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  return (
    <>
      {jobId ? (
        <Anchor component="button" type="button" inherit ta="left" onClick={() => openJob(jobId)}>
          #{jobId} {customerName}
        </Anchor>
      ) : (
        t('cashUps.lostJob')
      )}{' '}
      {isCheck && <ToneBadge tone="neutral">{t('books.methods.check')}</ToneBadge>}
    </>
  );
}
