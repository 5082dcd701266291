import { NativeSelect } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FIRST_PERIOD_DAYS } from '#shared/schemas/views/money-left.ts';
import { addDays } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { AccountingPage } from '#office/features/money/books/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { CureDialog, type Cure } from './cure-dialog.tsx';
import { LeakSection } from './leak-section.tsx';
import { LeakTotals } from './leak-totals.tsx';

const periods = [30, FIRST_PERIOD_DAYS, 180, 365];

export default function MoneyLeftPage() {
  const { t } = useTranslation();
  const [view, setView] = useUrlState({ days: String(FIRST_PERIOD_DAYS) });
  const days = periods.find((each) => String(each) === view.days) ?? FIRST_PERIOD_DAYS;
  const query = { from: addDays(useToday(), 1 - days) };
  const found = useQuery({
    queryKey: ['accounting', 'money-left', query],
    queryFn: ({ signal }) => api.get('/api/reports/money-left', { query, signal }),
    placeholderData: keepPreviousData,
  });
  // It is kept here, since a cure of two steps outlasts its row.
  const [cure, setCure] = useState<Cure>();

  const periodChoice = (
    <NativeSelect
      aria-label={t('moneyLeft.period')}
      value={String(days)}
      data={periods.map((each) => ({ value: String(each), label: t('moneyLeft.lossesOf', { days: each }) }))}
      onChange={({ currentTarget }) => setView({ days: currentTarget.value })}
    />
  );

  return (
    <AccountingPage actions={periodChoice}>
      <QueryState query={found} loading={t('moneyLeft.looking')}>
        {(left) =>
          left.count === 0 ? (
            <EmptyState icon={IconChecks} title={t('moneyLeft.nothing')} hint={t('moneyLeft.nothingHint')} />
          ) : (
            <>
              <LeakTotals left={left} />
              {left.groups.map(
                (group) => group.count > 0 && <LeakSection key={group.kind} group={group} onCure={setCure} />,
              )}
            </>
          )
        }
      </QueryState>
      {cure && <CureDialog cure={cure} onCure={setCure} />}
    </AccountingPage>
  );
}
