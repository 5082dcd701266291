import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { payPeriodParams, paySheetsQuery } from '#shared/schemas/money/driver-pay.ts';
import {
  billRunPdfQuery,
  invoicePdfQuery,
  statementPdfQuery,
  statementsPdfQuery,
} from '#shared/schemas/views/papers.ts';
import { creditKinds } from '#shared/values/book-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { billRuns, bookEntries } from '#server/db/schema/books.ts';
import { requireEntry, todayIn } from '#server/features/money/books/index.ts';
import { forThoseWhoSeePay, readPeriod } from '#server/features/money/driver-pay/index.ts';
import { customersWhoOwe } from '#server/features/money/receivables/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { languageOf } from '#server/http/caller.ts';
import { route } from '#server/http/route.ts';
import { entryPaper } from './entry-paper.ts';
import { pdfOfMany } from './in-parts.ts';
import { payPaper } from './pay-paper.ts';
import { pdfOf } from './print.ts';
import { statementPaper } from './statement-paper.ts';

const entriesOfRun = (db: Db, id: number) =>
  db
    .select({ id: bookEntries.id })
    .from(bookEntries)
    .where(eq(bookEntries.billRunId, id))
    .orderBy(bookEntries.id)
    .all();

export const paperRoutes = [
  route({
    method: 'get',
    path: '/invoices/:id/pdf',
    summary: 'An invoice as a PDF, in its own language; with tickets=true, its scale tickets follow',
    permission: 'billing.manage',
    params: idParams,
    query: invoicePdfQuery,
    reply: 'application/pdf',
    perform({ context: { db }, services, params, query }) {
      const paper = entryPaper(db, requireEntry(db, params.id, ['invoice']), query);
      return pdfOf(services, paper.title, [paper]);
    },
  }),
  route({
    method: 'get',
    path: '/credits/:id/pdf',
    summary: 'A credit note, write-off or rebate as a PDF',
    permission: 'billing.manage',
    params: idParams,
    reply: 'application/pdf',
    perform({ context: { db }, services, params }) {
      const paper = entryPaper(db, requireEntry(db, params.id, creditKinds));
      return pdfOf(services, paper.title, [paper]);
    },
  }),
  route({
    method: 'get',
    path: '/bill-runs/:id/pdf',
    summary:
      "A bill run's invoices and credit notes as one PDF. More than 500, or 100 with tickets, come in parts: part=1 and so on",
    permission: 'billing.manage',
    params: idParams,
    query: billRunPdfQuery,
    reply: 'application/pdf',
    perform(call) {
      const { db } = call.context;
      const run = db.select().from(billRuns).where(eq(billRuns.id, call.params.id)).get();
      if (!run) throw new AppError('not_found');
      const entries = entriesOfRun(db, run.id);
      if (entries.length === 0) throw new AppError('not_found', { reason: 'papers.problems.noInvoices' });
      const name = call.t('papers.files.billRun', { date: run.date });
      return pdfOfMany(call, name, entries, ({ id }) => entryPaper(db, requireEntry(db, id), call.query));
    },
  }),
  route({
    method: 'get',
    path: '/customers/:id/statement.pdf',
    summary: "A customer's statement as a PDF. Unless told otherwise, it runs from the first of the month to today",
    permission: 'billing.manage',
    params: idParams,
    query: statementPdfQuery,
    reply: 'application/pdf',
    perform({ context, services, params, query }) {
      const { id } = requireCustomer(context.db, params.id);
      const asOf = query.asOf ?? todayIn(context);
      const paper = statementPaper(context, id, { from: query.from, asOf });
      return pdfOf(services, `${paper.title} ${id} ${asOf}`, [paper]);
    },
  }),
  route({
    method: 'get',
    path: '/statements.pdf',
    summary: 'The statements of all who owe, by name, as one PDF. More than 500 come in parts: part=1 and so on',
    permission: 'billing.manage',
    query: statementsPdfQuery,
    reply: 'application/pdf',
    perform(call) {
      const { context, query, t } = call;
      const period = { from: query.from, asOf: query.asOf ?? todayIn(context) };
      const customers = customersWhoOwe(context, period.asOf);
      if (customers.length === 0) throw new AppError('not_found', { reason: 'papers.problems.nobodyOwes' });
      const name = t('papers.files.statements', { date: period.asOf });
      return pdfOfMany(call, name, customers, ({ id }) => statementPaper(context, id, period));
    },
  }),
  route({
    method: 'get',
    path: '/driver-pay/periods/:id/sheets.pdf',
    summary: "A period's pay sheets as a PDF, each driver's on pages of its own. With the id `open`, as a draft",
    ...forThoseWhoSeePay,
    params: payPeriodParams,
    query: paySheetsQuery,
    reply: 'application/pdf',
    perform({ context: { db }, services, params, query, req, t }) {
      const period = readPeriod(db, params.id, query.to);
      const sheets = period.sheets.filter(({ driverId }) => driverId === (query.driverId ?? driverId));
      if (sheets.length === 0) throw new AppError('not_found', { reason: 'driverPay.problems.noSheet' });
      const papers = sheets.map((sheet) => payPaper(db, languageOf(req), period, sheet));
      const name = [t('driverPay.paper.title'), query.driverId, period.from, period.to].filter(Boolean).join(' ');
      return pdfOf(services, name, papers);
    },
  }),
];
