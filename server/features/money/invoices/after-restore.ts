// While issuing is paused, an admin accounts for each lost number in order: with its invoice, or as a gap.
import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  gapInput,
  gapRecord,
  invoiceRecord,
  lostInvoiceInput,
  lostInvoicesRecord,
} from '#shared/schemas/money/invoices.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { lastInvoiceNumber, nextInvoiceNumber } from '#server/db/invoice-numbers.ts';
import { numberGaps } from '#server/db/schema/books.ts';
import { users } from '#server/db/schema/users.ts';
import { isIssuingPaused, issuingPause } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { enterInvoice } from './invoice-by-hand.ts';
import { lostInvoices, nothingLost } from './lost-invoices.ts';
import { showInvoice } from './show-invoices.ts';

function requirePause(db: Db) {
  if (!isIssuingPaused(db)) throw new AppError('conflict', { reason: 'invoices.restore.problems.notPaused' });
}

function showLost(db: Db) {
  const { isComplete, lastNumber, invoices } = lostInvoices.read(db);
  const nextNumber = nextInvoiceNumber(db);
  return {
    pausedSince: issuingPause.read(db).since,
    nextNumber,
    hasBegun: lastInvoiceNumber(db) > 0,
    lastLostNumber: lastNumber >= nextNumber ? lastNumber : null,
    isComplete,
    invoices: invoices.filter(({ number }) => number >= nextNumber).slice(0, limits.listRows),
  };
}

function enterLostInvoice(context: Context, { number, ...input }: z.infer<typeof lostInvoiceInput>) {
  const { db } = context;
  requirePause(db);
  const next = nextInvoiceNumber(db);
  if (number !== next) throw invalidField('number', { key: 'invoices.restore.problems.notNext', values: { next } });
  return showInvoice(db, enterInvoice(context, input).id);
}

function selectGaps(db: Db) {
  const { id, first, last, cause, note, createdAt } = numberGaps;
  return db
    .select({ id, first, last, cause, note, createdAt, createdByName: users.name })
    .from(numberGaps)
    .leftJoin(users, eq(users.id, numberGaps.createdById))
    .orderBy(desc(first));
}

function recordGap(context: Context, { through, note }: z.infer<typeof gapInput>) {
  const { db, actor, now } = context;
  requirePause(db);
  const [last, next] = [lastInvoiceNumber(db), nextInvoiceNumber(db)];
  if (through < next) throw invalidField('through', { key: 'invoices.restore.problems.beforeNext', values: { next } });

  // It also covers any numbers just before the next that imported invoices have, so that none is left unexplained.
  const gap = { first: last > 0 ? last + 1 : next, last: through, cause: 'restore', note } as const;
  const createdAt = now.toISOString();
  const { id } = db
    .insert(numberGaps)
    .values({ ...gap, createdAt, createdById: userIdOf(actor) })
    .returning()
    .get();
  recordEvent(context, { entity: 'backup', entityId: null, kind: 'numbers-skipped', after: gap });
  return { ...gap, id, createdAt, createdByName: selectGaps(db).get()?.createdByName ?? null };
}

function resumeIssuing(context: Context) {
  const { db } = context;
  const { pausedSince, nextNumber: next, lastLostNumber: last } = showLost(db);
  if (!pausedSince) return;
  if (last)
    throw new AppError('conflict', { reason: { key: 'invoices.restore.problems.left', values: { next, last } } });
  issuingPause.write(db, { since: null });
  lostInvoices.write(db, nothingLost);
  recordEvent(context, { entity: 'backup', entityId: null, kind: 'issuing-resumed', after: { nextNumber: next } });
}

export const afterRestoreRoutes = [
  route({
    method: 'get',
    path: '/books/lost-invoices',
    summary: 'The invoices that a restore is known to have lost, and that are not yet accounted for',
    permission: 'admin.manage',
    reply: lostInvoicesRecord,
    handle: ({ context }) => showLost(context.db),
  }),
  route({
    method: 'post',
    path: '/books/lost-invoices',
    summary: 'While issuing is paused, enter a lost invoice again. Its number must be the next one',
    permission: 'admin.manage',
    body: lostInvoiceInput,
    reply: invoiceRecord,
    status: 201,
    changes: ['books'],
    handle: ({ context, body }) => enterLostInvoice(context, body),
  }),
  route({
    method: 'get',
    path: '/books/gaps',
    summary: 'The invoice numbers that were passed over, the highest first',
    permission: 'admin.manage',
    query: pageQuery,
    reply: z.array(gapRecord),
    handle: (call) => paged(call, wholeList(selectGaps(call.context.db).all())),
  }),
  route({
    method: 'post',
    path: '/books/gaps',
    summary: 'While issuing is paused, pass over the invoice numbers from the next through a given one',
    permission: 'admin.manage',
    body: gapInput,
    reply: gapRecord,
    status: 201,
    changes: ['books'],
    handle: ({ context, body }) => recordGap(context, body),
  }),
  route({
    method: 'post',
    path: '/books/resume',
    summary: 'Issue invoices again after a restore, once every number known to be lost is accounted for',
    permission: 'admin.manage',
    reply: okReply,
    changes: ['books'],
    handle({ context }) {
      resumeIssuing(context);
      return success;
    },
  }),
];
