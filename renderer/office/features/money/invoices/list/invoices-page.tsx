import { Button } from '@mantine/core';
import { IconFileDollar, IconPlus, IconSearchOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { BooksPage } from '#office/features/money/books/index.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { InvoiceFilters, useInvoiceFilters } from './invoice-filters.tsx';
import { InvoiceTable } from './invoice-table.tsx';

export default function InvoicesPage() {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  return (
    <BooksPage
      actions={
        <>
          <Slot name="invoices.toolbar" />
          <Button variant="default" onClick={() => changeParams({ newCredit: 'new' })}>
            {t('invoices.credit.new')}
          </Button>
          <Button leftSection={<IconPlus size={16} />} onClick={() => changeParams({ newInvoice: 'new' })}>
            {t('invoices.form.title')}
          </Button>
        </>
      }
    >
      <InvoiceList />
    </BooksPage>
  );
}

function InvoiceList() {
  const { t } = useTranslation();
  const filters = useInvoiceFilters();
  const { query } = filters;
  const list = usePagedList({ topic: 'books', url: apiUrl('/api/invoices', { query: { ...query, brief: true } }) });
  const empty = Object.values(query).some(Boolean) ? (
    <EmptyState icon={IconSearchOff} title={t('invoices.list.noMatches')} hint={t('invoices.list.noMatchesHint')} />
  ) : (
    <EmptyState
      icon={IconFileDollar}
      title={t('invoices.list.empty')}
      hint={t('invoices.list.emptyHint')}
      action={
        <Button component={Link} to="/reconciliation" variant="default">
          {t('invoices.list.toReconciliation')}
        </Button>
      }
    />
  );

  return (
    <>
      <InvoiceFilters {...filters} />
      <QueryState query={list} empty={empty}>
        {(rows) => <InvoiceTable rows={rows} />}
      </QueryState>
      <Pager list={list} />
    </>
  );
}
