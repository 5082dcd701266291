import { Button } from '@mantine/core';
import { IconFileSpreadsheet, IconListCheck, IconScale } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { isMonth } from '#shared/schemas/money/accounting.ts';
import { daysOfMonth, daysOfPeriod } from '#shared/values/periods.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { AccountingPage } from '#office/features/money/books/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { AwaitedStatements } from './awaited-statements.tsx';
import { LoadDialog } from './file/load-dialog.tsx';
import WeightOffers from './offers/weight-offers.tsx';
import { paperPath, type Subject } from './parts/paths.ts';
import { useDumpSites } from './parts/subject-fields.tsx';
import { StatementTable } from './statement-table.tsx';

/** The month in the address, as the month's checklist gives it, or else last month. */
function useMonth() {
  const month = useSearchParams()[0].get('month') ?? '';
  const today = useToday();
  return isMonth(month) ? daysOfMonth(month) : daysOfPeriod('last-month', today);
}

export default function LandfillPage() {
  const { t } = useTranslation();
  const days = useMonth();
  const sites = useDumpSites();
  const [loading, setLoading] = useState<Subject>();
  const statements = usePagedList({
    topic: 'accounting',
    url: apiUrl('/api/landfill-statements'),
    firstPageSize: '10',
  });
  const usual = { dump: sites?.length === 1 ? String(sites[0]?.id) : '', ...days };

  return (
    <AccountingPage
      actions={
        <>
          <Button component={Link} to={paperPath(usual)} variant="default" leftSection={<IconListCheck size={16} />}>
            {t('landfillStatements.tickPaper')}
          </Button>
          <Button leftSection={<IconFileSpreadsheet size={16} />} onClick={() => setLoading(usual)}>
            {t('landfillStatements.loadFile')}
          </Button>
        </>
      }
    >
      <WeightOffers />
      <AwaitedStatements days={days} onLoad={setLoading} />
      <QueryState
        query={statements}
        empty={
          <EmptyState icon={IconScale} title={t('landfillStatements.empty')} hint={t('landfillStatements.emptyHint')} />
        }
      >
        {(rows) => <StatementTable statements={rows} />}
      </QueryState>
      <Pager list={statements} />
      {loading && <LoadDialog subject={loading} onClose={() => setLoading(undefined)} />}
    </AccountingPage>
  );
}
