import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PERIOD_DAYS } from '#shared/rules/money/driver-pay/periods.ts';
import type { DriverPay } from '#shared/schemas/money/driver-pay.ts';
import { addDays, isDay, usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { daysText } from './days-text.ts';
import { DriversTable } from './drivers-table.tsx';
import { PeriodButtons } from './period-buttons.tsx';
import { PeriodNotices } from './period-notices.tsx';
import { SheetDialog } from './sheet-dialog.tsx';
import { useChosenPeriod, type ChosenPeriod } from './use-chosen-period.ts';

export function PeriodView({ pay }: { pay: DriverPay }) {
  const { t } = useTranslation();
  const chosen = useChosenPeriod(pay);
  const { id, driverId, change } = chosen;
  const query = useQuery({
    queryKey: ['accounting', 'pay-period', id, chosen.query],
    queryFn: ({ signal }) => api.get('/api/driver-pay/periods/:id', { params: { id }, query: chosen.query, signal }),
  });
  const shown = query.data?.sheets.find((sheet) => sheet.driverId === driverId);

  return (
    <>
      <Group justify="space-between" align="flex-end" gap="sm">
        <Group align="flex-start" gap="sm">
          <NativeSelect
            label={t('driverPay.period.label')}
            value={String(id)}
            data={[
              { value: 'open', label: t('driverPay.period.open', { from: usDate(pay.open?.from ?? '') }) },
              ...pay.closed.map((each) => ({
                value: String(each.id),
                label: `${daysText(t, each)} · ${formatAmount(each.total)}`,
              })),
            ]}
            onChange={({ currentTarget }) => change({ period: currentTarget.value })}
          />
          {id === 'open' && <LastDayInput key={chosen.days.from} chosen={chosen} />}
        </Group>
        {query.data && <PeriodButtons period={query.data} chosen={chosen} />}
      </Group>
      <QueryState query={query}>
        {(period) => (
          <>
            <PeriodNotices period={period} />
            <DriversTable period={period} onOpen={(sheet) => change({ driver: String(sheet.driverId) })} />
          </>
        )}
      </QueryState>
      {shown && <SheetDialog summary={shown} chosen={chosen} onClose={() => change({ driver: null })} />}
    </>
  );
}

/** A day is passed on only when it will do: while its year is typed it reads 0002, 0020, 0202. */
function LastDayInput({ chosen: { days, change } }: { chosen: ChosenPeriod }) {
  const { t } = useTranslation();
  const [unusable, setUnusable] = useState<string | null>(null);
  const max = addDays(days.from, MAX_PERIOD_DAYS - 1);

  function type(to: string) {
    const willDo = isDay(to) && to >= days.from && to <= max;
    setUnusable(willDo ? null : to);
    if (willDo) change({ to }, { replace: true });
  }

  return (
    <TextInput
      type="date"
      label={t('driverPay.period.lastDay')}
      min={days.from}
      max={max}
      value={unusable ?? days.to}
      error={unusable && t('driverPay.problems.periodLength', { date: usDate(days.from), days: MAX_PERIOD_DAYS })}
      onChange={({ currentTarget }) => type(currentTarget.value)}
      onBlur={() => setUnusable(null)}
    />
  );
}
