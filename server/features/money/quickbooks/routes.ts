import { exportInput, exportPreview, quickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { route } from '#server/http/route.ts';
import { exportInvoices } from './export-invoices.ts';
import { planExport } from './plan-export.ts';
import { saveSettings, storedSettings } from './settings.ts';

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
    handle: ({ context, t, body }) => exportInvoices(context, t, body),
  }),
  route({
    method: 'get',
    path: '/settings/quickbooks',
    summary: 'The terms, accounts and items that exported invoices name',
    permission: 'admin.manage',
    reply: quickBooksSettings,
    handle: ({ context }) => storedSettings.read(context.db),
  }),
  route({
    method: 'put',
    path: '/settings/quickbooks',
    summary: 'Set the terms, accounts and items that exported invoices name',
    permission: 'admin.manage',
    body: quickBooksSettings,
    reply: quickBooksSettings,
    changes: ['settings'],
    edits: ({ context }) => storedSettings.read(context.db),
    handle: ({ context, body }) => saveSettings(context, body),
  }),
];
