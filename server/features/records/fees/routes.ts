import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { feeChanges, feeInput, feeRecord } from '#shared/schemas/records/fees.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { createFee, deleteFee, updateFee } from './save-fee.ts';
import { feeView, listFees, showFee } from './show-fees.ts';

// `jobs` is among the changes because it makes the phones fetch their list of fees again.

export const feeRoutes = [
  route({
    method: 'get',
    path: '/fees',
    summary: 'List fees. A driver gets those that are added by hand, without their prices',
    permission: 'jobs.read',
    query: pageQuery,
    reply: z.array(feeRecord),
    handle: (call) => paged(call, wholeList(listFees(call.context))),
  }),
  route({
    method: 'post',
    path: '/fees',
    summary: "Add a fee: an amount or a percent of the job's price, added by hand, always or by ZIP code",
    permission: 'admin.manage',
    body: feeInput,
    reply: feeRecord,
    status: 201,
    changes: ['prices', 'jobs'],
    handle: ({ context, body }) => feeView(createFee(context, body)),
  }),
  route({
    method: 'put',
    path: '/fees/:id',
    summary: 'Change the fields that are sent. Jobs that have the fee keep it as it was',
    permission: 'admin.manage',
    params: idParams,
    body: feeChanges,
    reply: feeRecord,
    changes: ['prices', 'jobs'],
    edits: ({ context, params }) => showFee(context.db, params.id),
    handle: ({ context, params, body }) => feeView(updateFee(context, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/fees/:id',
    summary: 'Remove a fee. Jobs that have it keep it',
    permission: 'admin.manage',
    params: idParams,
    reply: okReply,
    changes: ['prices', 'jobs'],
    edits: ({ context, params }) => showFee(context.db, params.id),
    handle({ context, params }) {
      deleteFee(context, params.id);
      return success;
    },
  }),
];
