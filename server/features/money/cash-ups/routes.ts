import { z } from 'zod';
import { idParams, inOrder, okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  cashUpFilters,
  cashUpInput,
  cashUpLinesInput,
  cashUpRecord,
  cashUpSummary,
  driverCount,
  startInput,
  waitingDrivers,
} from '#shared/schemas/money/cash-ups.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { addToCashUp, saveCashUp, startCashUps, undoCashUp } from './save-cash-up.ts';
import { listCashUps, showCashUp } from './show-cash-ups.ts';
import { showCount, showWaitingDrivers } from './waiting-lines.ts';

const permission = 'billing.manage';

export const cashUpRoutes = [
  route({
    method: 'post',
    path: '/cash-ups/start',
    summary: 'Choose the day from which collections are with their drivers until a cash-up',
    permission,
    body: startInput,
    reply: waitingDrivers,
    changes: ['accounting'],
    handle({ context, body }) {
      startCashUps(context, body.from);
      return showWaitingDrivers(context);
    },
  }),
  route({
    method: 'get',
    path: '/cash-ups/drivers',
    summary: 'The drivers who have something to account for',
    permission,
    reply: waitingDrivers,
    handle: ({ context }) => showWaitingDrivers(context),
  }),
  route({
    method: 'get',
    path: '/cash-ups/drivers/:id',
    summary: 'What a driver should have collected and has reported, that no cash-up has yet',
    permission,
    params: idParams,
    reply: driverCount,
    handle: ({ context, params }) => showCount(context, params.id),
  }),
  route({
    method: 'get',
    path: '/cash-ups',
    summary: 'List cash-ups, the latest first',
    permission,
    query: inOrder(pageQuery.extend(cashUpFilters.shape)),
    reply: z.array(cashUpSummary),
    handle: (call) => paged(call, listCashUps(call.context.db, call.query)),
  }),
  route({
    method: 'post',
    path: '/cash-ups',
    summary: 'Record what a driver handed in, and for which collections and jobs',
    permission,
    body: cashUpInput,
    reply: cashUpRecord,
    status: 201,
    changes: ['accounting', 'jobs'],
    handle: ({ context, body }) => showCashUp(context, saveCashUp(context, body).id),
  }),
  route({
    method: 'get',
    path: '/cash-ups/:id',
    summary: 'A cash-up, with its lines and checks',
    permission,
    params: idParams,
    reply: cashUpRecord,
    handle: ({ context, params }) => showCashUp(context, params.id),
  }),
  route({
    method: 'post',
    path: '/cash-ups/:id/lines',
    summary: 'Add money that was in the count before it was reported. The count stays, and the cash-up is less over',
    permission,
    params: idParams,
    body: cashUpLinesInput,
    reply: cashUpRecord,
    changes: ['accounting', 'jobs'],
    handle({ context, params, body }) {
      addToCashUp(context, params.id, body);
      return showCashUp(context, params.id);
    },
  }),
  route({
    method: 'post',
    path: '/cash-ups/:id/undo',
    summary: 'Undo a cash-up that is neither deposited nor locked. Its collections are with the driver again',
    permission,
    params: idParams,
    reply: okReply,
    changes: ['accounting'],
    handle({ context, params }) {
      undoCashUp(context, params.id);
      return success;
    },
  }),
];
