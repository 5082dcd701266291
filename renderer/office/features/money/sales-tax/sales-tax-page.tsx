import { Alert, Anchor } from '@mantine/core';
import { IconAlertTriangle, IconCash, IconCertificate, IconReceiptTax } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { SalesTaxReport } from '#shared/schemas/money/sales-tax.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { PeriodFilter, usePeriod } from '#office/components/forms/period-filter.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { TaxTable } from './tax-table.tsx';

export default function SalesTaxPage() {
  const { t } = useTranslation();
  const period = usePeriod('last-month');
  const { days } = period;
  const books = useBooks();
  const query = useQuery({
    queryKey: ['billing', 'sales-tax', days],
    queryFn: ({ signal }) => api.get('/api/reports/sales-tax', { query: days, signal }),
  });

  return (
    <Page
      title={t('salesTax.title')}
      description={t(books?.isInUse ? 'salesTax.descriptionWithBooks' : 'salesTax.description')}
      actions={<ExportButton url={apiUrl('/api/exports/report-sales-tax.csv', { query: days })} />}
    >
      <PeriodFilter period={period} />
      <QueryState query={query}>
        {(report) => (
          <>
            <Totals report={report} />
            {report.awaitingJobs > 0 && <AwaitingNotice count={report.awaitingJobs} />}
            <NotInvoicedNotice waiting={report.notInvoiced} />
            <TaxTable report={report} />
          </>
        )}
      </QueryState>
    </Page>
  );
}

function Totals({ report }: { report: SalesTaxReport }) {
  const { t } = useTranslation();
  const figure = (name: 'tax' | 'sales' | 'exemptSales') => ({
    label: t(`salesTax.figures.${name}`),
    value: formatAmount(report[name]),
    hint: t(`salesTax.hints.${name}`),
  });
  return (
    <StatGrid>
      <StatCard {...figure('tax')} icon={IconReceiptTax} />
      <StatCard {...figure('sales')} icon={IconCash} tone="success" />
      <StatCard {...figure('exemptSales')} icon={IconCertificate} tone="info" />
    </StatGrid>
  );
}

function AwaitingNotice({ count }: { count: number }) {
  const { t } = useTranslation();
  return (
    <Alert role="status" color="yellow" py="xs" icon={<IconAlertTriangle />}>
      {t('salesTax.awaiting', { count, total: formatNumber(count) })}{' '}
      <Anchor component={Link} to="/reconciliation" inherit underline="always">
        {t('reports.openQueue')}
      </Anchor>
    </Alert>
  );
}

function NotInvoicedNotice({ waiting }: { waiting: SalesTaxReport['notInvoiced'] }) {
  const { t } = useTranslation();
  if (!waiting?.jobs) return null;
  const { jobs: count, sales, tax } = waiting;
  return (
    <Alert role="status" color="yellow" py="xs" icon={<IconAlertTriangle />}>
      {t('salesTax.notInvoiced', {
        count,
        total: formatNumber(count),
        sales: formatAmount(sales),
        tax: formatAmount(tax),
      })}{' '}
      <Anchor component={Link} to="/invoices/run" inherit underline="always">
        {t('salesTax.openBillRun')}
      </Anchor>
    </Alert>
  );
}
