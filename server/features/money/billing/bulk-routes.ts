import { bulkInput, bulkPreview, bulkQuery, bulkResult } from '#shared/schemas/money/billing/bulk-approval.ts';
import { route } from '#server/http/route.ts';
import { approveInBulk, previewBulk } from './bulk-approval.ts';

export const bulkRoutes = [
  route({
    method: 'get',
    path: '/reconciliation/bulk/preview',
    summary: 'The waiting jobs that can be approved unseen, by billing method, and why the others need a look',
    permission: 'billing.manage',
    query: bulkQuery,
    reply: bulkPreview,
    perform: ({ services, context, query }) => previewBulk(services, context, query),
  }),
  route({
    method: 'post',
    path: '/reconciliation/bulk/approve',
    summary: "Reconcile a preview's jobs. Any that has changed or no longer waits is skipped, so a repeat is safe",
    permission: 'billing.manage',
    body: bulkInput,
    reply: bulkResult,
    changes: ['jobs'],
    perform: ({ services, context, body }) => approveInBulk(services, context, body),
  }),
];
