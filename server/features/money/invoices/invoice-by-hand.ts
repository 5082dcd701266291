import { invalidField } from '#shared/errors.ts';
import { untaxed } from '#shared/rules/money/book-items.ts';
import { taxedAs } from '#shared/rules/money/rent-charges.ts';
import type { InvoiceInput } from '#shared/schemas/money/invoices.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import {
  chosenDay,
  owedItemOf,
  requireBooks,
  waitingItemsOf,
  type NewItem,
} from '#server/features/money/books/index.ts';
import { findCustomer, findSite } from '#server/features/records/customers/index.ts';
import { chargeFactsFor, findJob } from '#server/features/work/jobs/index.ts';
import { issueInvoice, requireIssuing } from './issue.ts';

export function requireBilledCustomer(db: Db, customerId: number) {
  requireBooks(db);
  if (!findCustomer(db, customerId)) throw invalidField('customerId', 'errors.customer_not_found');
}

/** The jobs that are named, with any adjustments that wait. */
function waitingItems(db: Db, { customerId, jobIds = [], lines = [] }: InvoiceInput) {
  if (jobIds.length === 0) return lines.length > 0 ? [] : waitingItemsOf(db, customerId);

  const named = jobIds.map((key) => {
    const job = findJob(db, key);
    if (job?.customerId !== customerId)
      throw invalidField('jobIds', { key: 'books.problems.notTheirJob', values: { id: key } });
    const item = owedItemOf(db, job.id);
    if (item?.isWaiting) return item.id;
    const problem = item?.entryId ? 'alreadyInvoiced' : 'notWaiting';
    throw invalidField('jobIds', { key: `books.problems.${problem}`, values: { id: job.id } });
  });
  return waitingItemsOf(db, customerId).filter(({ id, kind }) => named.includes(id) || kind === 'adjustment');
}

function typedItems(db: Db, { customerId, lines = [], poNumber }: InvoiceInput, day: string) {
  return lines.map(({ description, amount: cents, siteId }, row): NewItem => {
    const site = siteId ? findSite(db, customerId, siteId) : undefined;
    if (siteId && !site) throw invalidField(`lines.${row}.siteId`, 'errors.site_not_found');
    const place = { customerId, siteId, scheduledAt: day };
    const charge = site
      ? taxedAs('fee', { kind: 'fee', cents, description }, chargeFactsFor(db, [place])(place).account)
      : untaxed(cents, description);
    return { ...charge, kind: 'other', day, siteId, facts: poNumber ? { poNumber } : null };
  });
}

/** Also while issuing is paused, which is how an invoice that a restore lost is entered again. */
export function enterInvoice(context: Context, input: InvoiceInput) {
  const { db } = context;
  const { customerId, dueDate } = input;
  requireBilledCustomer(db, customerId);
  const day = chosenDay(context, input.date);
  const items = [...waitingItems(db, input), ...typedItems(db, input, day.date)];
  if (items.length === 0) throw invalidField('lines', 'books.problems.nothingToInvoice');
  return issueInvoice(context, { ...day, customerId, dueDate }, items);
}

export function invoiceByHand(context: Context, input: InvoiceInput) {
  requireIssuing(context.db);
  return enterInvoice(context, input);
}
