import { z } from 'zod';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { exportInput, exportPreview, pastExport, quickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { paged } from '#server/http/paging.ts';
import { Reply } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { exportInvoices } from './export-invoices.ts';
import { exportDownload, listPastExports } from './past-exports.ts';
import { planExport } from './plan-export.ts';
import { readQuickBooksSettings, saveSettings } from './settings.ts';

export const quickBooksRoutes = [
  route({
    method: 'post',
    path: '/exports/quickbooks/preview',
    summary: 'What a QuickBooks export would hold, and what it would leave out. Writes nothing',
    permission: 'billing.manage',
    body: exportInput,
    reply: exportPreview,
    perform: ({ context, t, body }) => planExport(context, t, body).preview,
  }),
  route({
    method: 'post',
    path: '/exports/quickbooks',
    summary:
      "Invoices as QuickBooks Online's CSV (a ZIP of several, if need be) or Desktop's IIF. Marks their jobs as exported",
    permission: 'billing.manage',
    body: exportInput,
    reply: '*/*',
    changes: ['jobs'],
    handle: ({ context, t, body }) => new Reply({ body: exportInvoices(context, t, body) }),
    deliver: ({ context }, kept) => exportDownload(context.db, idParams.parse(kept).id),
  }),
  route({
    method: 'get',
    path: '/exports/quickbooks',
    summary: 'Past QuickBooks exports, the latest first',
    permission: 'billing.manage',
    query: pageQuery,
    reply: z.array(pastExport),
    handle: (call) => paged(call, listPastExports(call.context.db)),
  }),
  route({
    method: 'get',
    path: '/exports/quickbooks/:id',
    summary: 'The file of a past export, as it was',
    permission: 'billing.manage',
    params: idParams,
    reply: '*/*',
    handle: ({ context, params }) => exportDownload(context.db, params.id),
  }),
  route({
    method: 'get',
    path: '/settings/quickbooks',
    summary: 'The terms, accounts and items that exported invoices name',
    permission: 'admin.manage',
    reply: quickBooksSettings,
    handle: ({ context }) => readQuickBooksSettings(context.db),
  }),
  route({
    method: 'put',
    path: '/settings/quickbooks',
    summary: 'Set the terms, accounts and items that exported invoices name',
    permission: 'admin.manage',
    body: quickBooksSettings,
    reply: quickBooksSettings,
    changes: ['settings'],
    edits: ({ context }) => readQuickBooksSettings(context.db),
    handle: ({ context, body }) => saveSettings(context, body),
  }),
];
