import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { termNames } from '#shared/schemas/work/jobs/job-terms.ts';
import type { FieldChange } from '#shared/schemas/work/jobs/timeline.ts';
import { translateKey } from '#shared/texts.ts';
import { isDay } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { windowText } from '#shared/values/time-window-text.ts';
import { formatPounds } from '#shared/values/weight.ts';
import { useFormat } from '#office/lib/use-format.ts';

export function useValueText() {
  const { t } = useTranslation();
  const format = useFormat();
  const choiceOf = (list: string) => (value: string) => translateKey(t, `${list}.${value}`);

  const limit = (value: string) => (value === 'none' ? t('jobs.timeline.noLimit') : value);
  const rate = (value: string) => (value === 'none' ? t('jobs.timeline.noCharge') : formatAmount(value));

  const formats: Partial<Record<FieldChange['field'], (value: string) => string>> = {
    status: choiceOf('common.jobStatuses'),
    type: choiceOf('common.jobTypes'),
    dryRunReason: choiceOf('common.dryRunReasons'),
    paymentMethod: choiceOf('common.paymentMethods'),
    billingMethod: choiceOf('common.billingMethods'),
    dumpCostStatus: choiceOf('jobs.timeline.costStatuses'),
    scheduledDate: (scheduledDate) =>
      isDay(scheduledDate) ? format.day(scheduledDate) : format.schedule({ scheduledDate, anyTime: false }),
    timeWindow: (timeWindow) => windowText(timeWindow, t),
    readyDate: format.day,
    startTime: format.instant,
    completionTime: format.instant,
    weightLbs: (pounds) => t('common.pounds', { pounds: formatPounds(Number(pounds)) }),
    jobPrice: formatAmount,
    includedTons: limit,
    perExtraTon: rate,
    includedDays: limit,
    perExtraDay: rate,
    dryRunFee: rate,
    collectedAmount: formatAmount,
    billedAmount: formatAmount,
    dumpCostPerTon: formatAmount,
    totalDumpCost: formatAmount,
  };

  return (field: FieldChange['field'], value: FieldChange['after']) => {
    if (value === null && termNames.some((name) => name === field)) return t('jobs.timeline.usualTerm');
    if (value === null) return t(field === 'driverName' ? 'common.unassigned' : 'jobs.timeline.blank');
    if (typeof value === 'boolean') return t(value ? 'jobs.timeline.yes' : 'jobs.timeline.no');
    return formats[field]?.(String(value)) ?? String(value);
  };
}

/** One line for each changed field: "Driver: Unassigned → Dan". */
export function ChangeList({ changes }: { changes: FieldChange[] }) {
  const { t } = useTranslation();
  const valueText = useValueText();
  return changes.map(({ field, before, after }) => (
    <Text key={field} style={{ overflowWrap: 'anywhere' }}>
      <Text span c="dimmed">
        {t(`jobs.fields.${field}`)}: {before !== null && `${valueText(field, before)} → `}
      </Text>
      {valueText(field, after)}
    </Text>
  ));
}
