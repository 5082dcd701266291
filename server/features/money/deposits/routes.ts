import { z } from 'zod';
import { idParams, inOrder, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { startInput } from '#shared/schemas/money/cash-ups.ts';
import {
  depositFilters,
  depositInput,
  depositRecord,
  undepositedQuery,
  undepositedRecord,
} from '#shared/schemas/money/deposits.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { saveDeposit, startDeposits, undoDeposit } from './save-deposit.ts';
import { listDeposits, requireDeposit } from './show-deposits.ts';
import { showUndeposited } from './undeposited.ts';

const permission = 'billing.manage';

export const depositRoutes = [
  route({
    method: 'post',
    path: '/deposits/start',
    summary: 'Choose the day from which payments and cash-ups wait for a deposit',
    permission,
    body: startInput,
    reply: undepositedRecord,
    changes: ['accounting'],
    handle({ context, body }) {
      startDeposits(context, body.from);
      return showUndeposited(context.db, 'cash');
    },
  }),
  route({
    method: 'get',
    path: '/deposits/waiting',
    summary: 'The cash-ups, payments and refunds that no deposit has yet',
    permission,
    query: undepositedQuery,
    reply: undepositedRecord,
    handle: ({ context, query }) => showUndeposited(context.db, query.kind),
  }),
  route({
    method: 'get',
    path: '/deposits',
    summary: 'List deposits, the latest first',
    permission,
    query: inOrder(pageQuery.extend(depositFilters.shape)),
    reply: z.array(depositRecord),
    handle: (call) => paged(call, listDeposits(call.context.db, call.query)),
  }),
  route({
    method: 'post',
    path: '/deposits',
    summary: "Record a deposit: one line of the bank's statement",
    permission,
    body: depositInput,
    reply: depositRecord,
    status: 201,
    changes: ['accounting'],
    handle: ({ context, body }) => requireDeposit(context.db, saveDeposit(context, body)),
  }),
  route({
    method: 'get',
    path: '/deposits/:id',
    summary: 'A deposit, with its list',
    permission,
    params: idParams,
    reply: depositRecord,
    handle: ({ context, params }) => requireDeposit(context.db, params.id),
  }),
  route({
    method: 'post',
    path: '/deposits/:id/undo',
    summary: 'Undo a deposit whose day is not locked. What it had waits again',
    permission,
    params: idParams,
    reply: okReply,
    changes: ['accounting'],
    handle({ context, params }) {
      undoDeposit(context, params.id);
      return success;
    },
  }),
];
