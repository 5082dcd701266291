import { AppError } from '#shared/errors.ts';
import { idParams } from '#shared/schemas/fields.ts';
import {
  billRunPdfQuery,
  invoicePdfQuery,
  statementPdfQuery,
  statementsPdfQuery,
} from '#shared/schemas/views/papers.ts';
import { route } from '#server/http/route.ts';

export const paperRoutes = [
  route({
    method: 'get',
    path: '/invoices/:id/pdf',
    summary: 'An invoice as a PDF; with tickets=true, its scale tickets follow',
    permission: 'billing.manage',
    params: idParams,
    query: invoicePdfQuery,
    reply: 'application/pdf',
    perform() {
      throw new AppError('not_found');
    },
  }),
  route({
    method: 'get',
    path: '/credits/:id/pdf',
    summary: 'A credit note, write-off or rebate as a PDF',
    permission: 'billing.manage',
    params: idParams,
    reply: 'application/pdf',
    perform() {
      throw new AppError('not_found');
    },
  }),
  route({
    method: 'get',
    path: '/bill-runs/:id/pdf',
    summary: "A bill run's invoices as one PDF",
    permission: 'billing.manage',
    params: idParams,
    query: billRunPdfQuery,
    reply: 'application/pdf',
    perform() {
      throw new AppError('not_found');
    },
  }),
  route({
    method: 'get',
    path: '/customers/:id/statement.pdf',
    summary: "A customer's statement as a PDF",
    permission: 'billing.manage',
    params: idParams,
    query: statementPdfQuery,
    reply: 'application/pdf',
    perform() {
      throw new AppError('not_found');
    },
  }),
  route({
    method: 'get',
    path: '/statements.pdf',
    summary: 'The statements of all who owe, as one PDF',
    permission: 'billing.manage',
    query: statementsPdfQuery,
    reply: 'application/pdf',
    perform() {
      throw new AppError('not_found');
    },
  }),
];
