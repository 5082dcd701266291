import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { allocationsInput, asOfQuery, balanceRecord, booksStatus, entryRecord } from '#shared/schemas/money/books.ts';
import { creditKinds } from '#shared/values/book-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { route } from '#server/http/route.ts';
import { allocateAsTold, openCentsOf, payOldestFirst } from './allocations.ts';
import { requireEntry } from './entries.ts';
import { standingOfCustomer } from './open-entries.ts';
import { showEntry } from './show-entries.ts';
import { showStatus } from './status.ts';

const applyInput = z.object({ allocations: allocationsInput.optional() });

function applyCredit(context: Context, id: number, { allocations }: z.infer<typeof applyInput>) {
  const { db } = context;
  const credit = requireEntry(db, id, ['payment', ...creditKinds]);
  const unused = openCentsOf(db, credit);
  if (allocations) allocateAsTold(context, credit, allocations);
  else payOldestFirst(context, credit);

  const cents = unused - openCentsOf(db, credit);
  if (cents === 0) throw new AppError('conflict', { reason: 'books.problems.nothingToApply' });
  recordEvent(context, { entity: 'book-entry', entityId: id, kind: 'applied', after: { cents } });
  return showEntry(db, id);
}

export const bookRoutes = [
  route({
    method: 'get',
    path: '/books',
    summary: 'Whether invoicing is on, and through which day the books are locked',
    permission: 'desk.read',
    reply: booksStatus,
    handle: ({ context }) => showStatus(context.db),
  }),
  route({
    method: 'get',
    path: '/books/entries/:id',
    summary: 'Any entry of the books, with what it paid or was paid by',
    permission: 'billing.manage',
    params: idParams,
    reply: entryRecord,
    handle: ({ context, params }) => showEntry(context.db, params.id),
  }),
  route({
    method: 'post',
    path: '/books/entries/:id/apply',
    summary: 'Put what is unused of a payment or credit against invoices: those named, or the oldest',
    permission: 'billing.manage',
    params: idParams,
    body: applyInput,
    reply: entryRecord,
    changes: ['books', 'jobs'],
    handle: ({ context, params, body }) => applyCredit(context, params.id, body),
  }),
  route({
    method: 'get',
    path: '/customers/:id/balance',
    summary: 'What a customer owes as of a day, and how much of it is overdue',
    permission: 'desk.read',
    params: idParams,
    query: asOfQuery,
    reply: balanceRecord,
    handle({ context, params, query }) {
      const standing = standingOfCustomer(context, requireCustomer(context.db, params.id).id, query.asOf);
      return {
        balance: toAmount(standing.balanceCents),
        overdue: toAmount(standing.overdueCents),
        daysOverdue: standing.daysOverdue,
        credit: toAmount(standing.creditCents),
        prepaid: toAmount(standing.prepaidCents),
      };
    },
  }),
];
