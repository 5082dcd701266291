import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { chargeLabel, fromChargeLine, toCharges } from '#shared/rules/money/bill-lines.ts';
import type { JobEvent } from '#shared/schemas/work/jobs/timeline.ts';
import { formatAmount } from '#shared/values/money.ts';

/** What a job had been billed when it was reopened. */
export function OldBill({ lines }: { lines: NonNullable<JobEvent['oldBill']> }) {
  const { t } = useTranslation();
  const { total } = toCharges(lines.map(fromChargeLine));
  return (
    <>
      <Text fw={600}>{t('billing.reopen.oldBill', { total: formatAmount(total) })}</Text>
      {lines.map((line, position) => (
        <Text key={position} size="xs">
          {chargeLabel(t, line)}: {formatAmount(line.amount)}
        </Text>
      ))}
    </>
  );
}
