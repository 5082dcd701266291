import { max } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { creditKinds } from '#shared/values/book-kinds.ts';
import { addDays } from '#shared/values/dates.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { lastInvoiceNumber, nextInvoiceNumber } from '#server/db/invoice-numbers.ts';
import { bookEntries, isCreditNoteEntry, numberGaps, type EntryRow } from '#server/db/schema/books.ts';
import { readSettings } from '#server/db/settings.ts';
import {
  allocate,
  earmark,
  isIssuingPaused,
  paymentsOfJob,
  payFromCredit,
  postWithItems,
  type EntryDay,
  type NewEntry,
  type NewItem,
} from '#server/features/money/books/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import { factsOf, paperFor } from './paper.ts';

export type Heading = EntryDay & Pick<NewEntry, 'customerId' | 'billRunId' | 'cause' | 'note'>;

export function requireIssuing(db: Db) {
  if (isIssuingPaused(db)) throw new AppError('issuing_paused');
}

function takeNumber({ db, actor, now }: Context) {
  const [last, next] = [lastInvoiceNumber(db), nextInvoiceNumber(db)];
  if (last > 0 && next > last + 1) {
    const gap = { first: last + 1, last: next - 1, cause: 'imported' } as const;
    db.insert(numberGaps)
      .values({ ...gap, createdAt: now.toISOString(), createdById: userIdOf(actor) })
      .run();
  }
  return { sequence: next, number: String(next) };
}

const withFacts = (db: Db, items: NewItem[]) =>
  items.map((item) => (item.creditsItemId ? item : { ...item, facts: factsOf(db, item) }));

/**
 * Issues items, none of them negative, under the next number. Its jobs' own payments pay it first, and then the
 * customer's credit. A caller asks `requireIssuing` first.
 */
export function issueInvoice(context: Context, heading: Heading & { dueDate?: string | null }, items: NewItem[]) {
  const { db } = context;
  const { customerId, date } = heading;
  const termsDays = accountOf(db, customerId).termsDays ?? readSettings(db).invoicing.termsDays;
  const dueDate = heading.dueDate ?? addDays(date, termsDays);
  if (dueDate < date) throw invalidField('dueDate', 'books.problems.dueBeforeDate');

  const columns = { ...heading, ...takeNumber(context), ...paperFor(db, customerId), dueDate };
  const invoice = postWithItems(context, { ...columns, kind: 'invoice' }, withFacts(db, items));
  for (const { kind, jobId } of items) if (kind === 'job' && jobId) payFromJobsPayments(context, invoice, jobId);
  payFromCredit(context, invoice);
  return invoice;
}

/** What they leave over waits no longer. */
function payFromJobsPayments(context: Context, invoice: EntryRow, jobId: number) {
  for (const payment of paymentsOfJob(context.db, jobId)) {
    if (payment.customerId !== invoice.customerId) continue;
    allocate(context, payment, invoice);
    earmark(context, payment.id, null, invoice.date);
  }
}

type CreditHeading = Heading & Pick<NewEntry, 'correctsId'> & { kind: (typeof creditKinds)[number] };

/** Issues negative items. The caller says what they pay: until then they are the customer's credit. */
export function issueCreditNote(context: Context, heading: CreditHeading, items: NewItem[]) {
  const { db } = context;
  const last = db
    .select({ sequence: max(bookEntries.sequence) })
    .from(bookEntries)
    .where(isCreditNoteEntry)
    .get();
  const sequence = (last?.sequence ?? 0) + 1;
  const columns = { ...heading, ...paperFor(db, heading.customerId), sequence, number: `C-${sequence}` };
  return postWithItems(context, columns, withFacts(db, items));
}
