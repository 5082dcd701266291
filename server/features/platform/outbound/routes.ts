import { desc, eq, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import {
  outboundQuery,
  outboundRecord,
  outboundState,
  resumeInput,
  retryInput,
} from '#shared/schemas/platform/outbound.ts';
import { translate } from '#shared/texts.ts';
import { outbound } from '#server/db/schema/outbound.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { countRows, countWaiting, drop, isHeld, isOpenAt, resume, sendAgain } from './queue.ts';

export const outboundRoutes = [
  route({
    method: 'get',
    path: '/outbound',
    summary: 'What has left this PC or waits to, the newest first',
    permission: 'admin.manage',
    query: outboundQuery,
    reply: z.array(outboundRecord),
    handle(call) {
      const { db, now } = call.context;
      const where = call.query.open ? or(isOpenAt(now), eq(outbound.status, 'sending')) : undefined;
      const { id, kind, recipient, status, attempts, problem, createdAt, lastTryAt, nextTryAt } = outbound;
      const isOpen = sql`${isOpenAt(now)}`.mapWith(Boolean);
      return paged(call, {
        count: () => countRows(db, where),
        rows: ({ limit, offset }) =>
          db
            .select({ id, kind, recipient, status, attempts, problem, createdAt, lastTryAt, nextTryAt, isOpen })
            .from(outbound)
            .where(where)
            .orderBy(desc(id))
            .limit(limit)
            .offset(offset)
            .all()
            .map((row) => ({ ...row, problem: row.problem && translate(call.t, row.problem) })),
      });
    },
  }),
  route({
    method: 'get',
    path: '/outbound/state',
    summary: 'How much waits, and whether a restore has paused the sending',
    permission: 'admin.manage',
    reply: outboundState,
    handle: ({ context: { db, now } }) => ({
      isHeld: isHeld(db),
      waiting: countWaiting(db, now),
    }),
  }),
  route({
    method: 'post',
    path: '/outbound/resume',
    summary: 'Go on sending after a restore, with or without what waits',
    permission: 'admin.manage',
    body: resumeInput,
    reply: okReply,
    changes: ['outbound'],
    handle({ context, body }) {
      resume(context, body.waiting);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/outbound/:id/retry',
    summary: 'Try now. With an unknown outcome, it may then arrive twice',
    permission: 'admin.manage',
    params: idParams,
    body: retryInput,
    reply: okReply,
    changes: ['outbound'],
    handle({ context, params, body }) {
      sendAgain(context, params.id, body.attempts);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/outbound/:id/drop',
    summary: 'Give up sending it',
    permission: 'admin.manage',
    params: idParams,
    reply: okReply,
    changes: ['outbound'],
    handle({ context, params }) {
      drop(context, params.id);
      return success;
    },
  }),
];
