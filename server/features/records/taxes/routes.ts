import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { taxRateInput, taxRateRecord } from '#shared/schemas/records/taxes.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { addRate, correctRate, removeRate } from './save-rate.ts';
import { findTaxRate, listTaxRates } from './tax-book.ts';

// `jobs` is among the changes because a job's tax is read live until it is billed.

export const taxRoutes = [
  route({
    method: 'get',
    path: '/taxes',
    summary: 'List the rates of every sales tax: past, present and coming',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(taxRateRecord),
    handle: (call) => paged(call, wholeList(listTaxRates(call.context.db))),
  }),
  route({
    method: 'post',
    path: '/taxes',
    summary: 'Add a sales tax, or replace the rate of the one with that name from a day on. A rate of 0 ends it',
    permission: 'admin.manage',
    body: taxRateInput,
    reply: taxRateRecord,
    status: 201,
    changes: ['prices', 'jobs'],
    handle: ({ context, body }) => addRate(context, body),
  }),
  route({
    method: 'put',
    path: '/taxes/:id',
    summary: "Correct a rate: the fields that are sent. A new name is the whole tax's. Billed jobs keep their tax",
    permission: 'admin.manage',
    params: idParams,
    body: taxRateInput.partial(),
    reply: taxRateRecord,
    changes: ['prices', 'jobs'],
    edits: ({ context, params }) => findTaxRate(context.db, params.id),
    handle: ({ context, params, body }) => correctRate(context, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/taxes/:id',
    summary: 'Remove a rate, so that the one before it goes on. Billed jobs keep their tax',
    permission: 'admin.manage',
    params: idParams,
    reply: okReply,
    changes: ['prices', 'jobs'],
    edits: ({ context, params }) => findTaxRate(context.db, params.id),
    handle({ context, params }) {
      removeRate(context, params.id);
      return success;
    },
  }),
];
