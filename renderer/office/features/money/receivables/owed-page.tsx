import { Button, SegmentedControl } from '@mantine/core';
import { IconCash, IconFileText } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BooksPage } from '#office/features/money/books/index.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { AgingView } from './aging-view.tsx';
import { CallList } from './call-list.tsx';
import { StatementDialog } from './statement-dialog.tsx';
import { useAgingFilters } from './use-aging-filters.ts';

const views = ['customers', 'invoices', 'calls'] as const;

export default function OwedPage() {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const [{ view }, setView] = useUrlState({ view: 'customers' });
  const { asOf } = useAgingFilters().query;
  const [wantsStatements, setWantsStatements] = useState(false);

  const actions = (
    <>
      <Button variant="default" leftSection={<IconFileText size={16} />} onClick={() => setWantsStatements(true)}>
        {t('receivables.statement.all')}
      </Button>
      <Button leftSection={<IconCash size={16} />} onClick={() => changeParams({ pay: 'new' })}>
        {t('receivables.receivePayment')}
      </Button>
    </>
  );

  return (
    <BooksPage actions={actions}>
      <SegmentedControl
        aria-label={t('receivables.views.label')}
        w={{ base: '100%', sm: 'fit-content' }}
        data={views.map((value) => ({ value, label: t(`receivables.views.${value}`) }))}
        value={views.find((known) => known === view) ?? 'customers'}
        onChange={(chosen) => setView({ view: chosen })}
      />
      {view === 'calls' ? <CallList /> : <AgingView byInvoice={view === 'invoices'} />}
      {wantsStatements && <StatementDialog asOf={asOf} onClose={() => setWantsStatements(false)} />}
    </BooksPage>
  );
}
