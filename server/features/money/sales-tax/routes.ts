import { periodQuery } from '#shared/schemas/fields.ts';
import { salesTaxReport, salesTaxUse } from '#shared/schemas/money/sales-tax.ts';
import { route } from '#server/http/route.ts';
import { salesTaxCsv } from './report-csv.ts';
import { addUpSalesTax, isSalesTaxInUse } from './sum-taxes.ts';

export const salesTaxRoutes = [
  route({
    method: 'get',
    path: '/reports/sales-tax',
    summary:
      'Taxable sales, exempt sales and tax, by tax and rate: invoices by their date, other billed jobs by day of service',
    permission: 'billing.manage',
    query: periodQuery,
    reply: salesTaxReport,
    handle: ({ context, query }) => addUpSalesTax(context.db, query),
  }),
  route({
    method: 'get',
    path: '/reports/sales-tax/use',
    summary: 'Whether there is any sales tax to report on',
    permission: 'billing.manage',
    reply: salesTaxUse,
    handle: ({ context }) => ({ isInUse: isSalesTaxInUse(context.db) }),
  }),
  route({
    method: 'get',
    path: '/exports/report-sales-tax.csv',
    summary: 'The sales tax report as CSV',
    permission: 'billing.manage',
    query: periodQuery,
    reply: 'text/csv',
    perform: ({ context, query, t }) => salesTaxCsv(t, addUpSalesTax(context.db, query), query),
  }),
];
