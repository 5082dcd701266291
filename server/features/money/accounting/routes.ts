import { periodQuery } from '#shared/schemas/fields.ts';
import {
  accountingUse,
  journalSettings,
  journalSettingsRecord,
  monthParams,
  monthRecord,
  reopeningInput,
} from '#shared/schemas/money/accounting.ts';
import type { Context } from '#server/context.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { areCashUpsInUse } from '#server/features/money/cash-ups/index.ts';
import { isDriverPayInUse, maySeeDriverPay } from '#server/features/money/driver-pay/index.ts';
import { hasLandfillStatements } from '#server/features/money/landfill-statements/index.ts';
import { route } from '#server/http/route.ts';
import { closeMonth, reopenMonth, showMonth } from './close-month.ts';
import { journalDownload } from './journal-download.ts';
import { readJournalSettings, saveJournalSettings } from './journal-settings.ts';
import { packageDownload } from './package.ts';

function showUse(context: Context) {
  const { db } = context;
  const seesDriverPay = maySeeDriverPay(context);
  const isInUse =
    areBooksInUse(db) || areCashUpsInUse(db) || hasLandfillStatements(db) || (seesDriverPay && isDriverPayInUse(db));
  return { isInUse, seesDriverPay };
}

export const accountingRoutes = [
  route({
    method: 'get',
    path: '/accounting',
    summary: "Whether any part of Accounting is in use, and whether the caller may see drivers' pay",
    permission: 'billing.manage',
    reply: accountingUse,
    handle: ({ context }) => showUse(context),
  }),
  route({
    method: 'get',
    path: '/accounting/months/:month',
    summary: "A month's checklist, its totals, and how its receivables lead from one aging to the next",
    permission: 'billing.manage',
    params: monthParams,
    reply: monthRecord,
    handle: ({ context, params }) => showMonth(context, params.month),
  }),
  route({
    method: 'post',
    path: '/accounting/months/:month/close',
    summary: 'Close a month that is over, and any before it: the lock date becomes its last day',
    permission: 'billing.manage',
    params: monthParams,
    reply: monthRecord,
    changes: ['settings'],
    waitsForImport: true,
    handle({ context, params }) {
      closeMonth(context, params.month);
      return showMonth(context, params.month);
    },
  }),
  route({
    method: 'post',
    path: '/accounting/months/:month/reopen',
    summary: 'Reopen a month, and any after it',
    permission: 'admin.manage',
    params: monthParams,
    body: reopeningInput,
    reply: monthRecord,
    changes: ['settings'],
    handle({ context, params, body }) {
      reopenMonth(context, params.month, body.reason);
      return showMonth(context, params.month);
    },
  }),
  route({
    method: 'get',
    path: '/exports/month.zip',
    summary: "The accountant's package for a month. That of an open month is marked as a draft",
    permission: 'billing.manage',
    query: monthParams,
    reply: 'application/zip',
    perform: ({ context, query, t }) => packageDownload(context, t, query.month),
  }),
  route({
    method: 'get',
    path: '/exports/journal.csv',
    summary: "The books' journal for QuickBooks Online, in one file",
    permission: 'billing.manage',
    query: periodQuery,
    reply: 'text/csv',
    perform: ({ context, query, t }) => journalDownload(context.db, t, query, 'csv'),
  }),
  route({
    method: 'get',
    path: '/exports/journal.iif',
    summary: "The books' journal for QuickBooks Desktop",
    permission: 'billing.manage',
    query: periodQuery,
    reply: 'text/plain',
    perform: ({ context, query, t }) => journalDownload(context.db, t, query, 'iif'),
  }),
  route({
    method: 'get',
    path: '/settings/journal',
    summary: 'The names that the journal gives its accounts',
    permission: 'admin.manage',
    reply: journalSettingsRecord,
    handle: ({ context }) => readJournalSettings(context.db),
  }),
  route({
    method: 'put',
    path: '/settings/journal',
    summary: 'Set the names that the journal gives its accounts',
    permission: 'admin.manage',
    body: journalSettings,
    reply: journalSettingsRecord,
    changes: ['settings'],
    edits: ({ context }) => readJournalSettings(context.db),
    handle: ({ context, body }) => saveJournalSettings(context, body),
  }),
];
