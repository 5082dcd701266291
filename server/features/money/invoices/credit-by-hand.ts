import { AppError, invalidField } from '#shared/errors.ts';
import { negated, shareOf, untaxed } from '#shared/rules/money/book-items.ts';
import type { CancelInput } from '#shared/schemas/money/books.ts';
import type { CreditInput } from '#shared/schemas/money/invoices.ts';
import { creditKinds } from '#shared/values/book-kinds.ts';
import { latestOf } from '#shared/values/dates.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { EntryRow } from '#server/db/schema/books.ts';
import {
  allocate,
  cancelEntry,
  cancellationOf,
  chosenDay,
  findEntry,
  itemsOf,
  openEntries,
  requireEntry,
  requireStanding,
} from '#server/features/money/books/index.ts';
import { creditInvoice, earliestCorrectionDay, netItemsOf, uncreditedCents, writeOff } from './correct-invoice.ts';
import { requireBilledCustomer } from './invoice-by-hand.ts';
import { issueCreditNote } from './issue.ts';

function namedInvoice(db: Db, { customerId, invoiceId }: CreditInput) {
  if (!invoiceId) return undefined;
  const invoice = findEntry(db, invoiceId);
  if (invoice?.kind !== 'invoice' || invoice.customerId !== customerId) {
    throw invalidField('invoiceId', 'books.problems.notTheirInvoice');
  }
  if (cancellationOf(db, invoice)) throw invalidField('invoiceId', 'errors.already_void');
  return invoice;
}

function requireAtMost(cents: number, most: number, problem: 'moreThanOwed' | 'moreThanInvoiced') {
  if (cents > most)
    throw invalidField('amount', { key: `books.problems.${problem}`, values: { amount: formatCents(most) } });
}

/** It gives tax back in proportion, at the invoice's own rates. */
function creditOnInvoice(context: Context, invoice: EntryRow, { amount: cents, reason, date }: CreditInput) {
  const { db } = context;
  requireAtMost(cents, uncreditedCents(db, invoice), 'moreThanInvoiced');
  const day = chosenDay(context, date, earliestCorrectionDay(db, invoice));
  const item = { ...negated(shareOf(netItemsOf(db, invoice), cents, reason)), kind: 'other', day: day.date } as const;
  return creditInvoice(context, invoice, { ...day, note: reason }, [item]);
}

/** Of one invoice, or of the oldest debts. */
function writeOffDebts(
  context: Context,
  invoice: EntryRow | undefined,
  { customerId, amount, reason, date }: CreditInput,
) {
  const { db } = context;
  const debts = openEntries(db, { customerId }).filter(({ id, cents }) => cents > 0 && (!invoice || id === invoice.id));
  requireAtMost(amount, totalCents(debts), 'moreThanOwed');

  let rest = amount;
  const parts = debts.flatMap((debt) => {
    const cents = Math.min(rest, debt.cents);
    rest -= cents;
    return cents > 0 ? { debit: requireEntry(db, debt.id), cents } : [];
  });
  const day = chosenDay(context, date, latestOf('', ...parts.map(({ debit }) => debit.date)));
  return writeOff(context, { ...day, customerId, note: reason }, parts);
}

/** A credit that names no invoice, and a rebate, are untaxed. Until they are applied they are the customer's credit. */
export function creditByHand(context: Context, input: CreditInput) {
  const { db } = context;
  const { customerId, kind, amount: cents, reason } = input;
  requireBilledCustomer(db, customerId);
  const invoice = namedInvoice(db, input);
  if (kind === 'write-off') return writeOffDebts(context, invoice, input);
  if (kind === 'credit' && invoice) return creditOnInvoice(context, invoice, input);

  const day = chosenDay(context, input.date);
  const item = { ...untaxed(-cents, reason), kind: 'other', day: day.date } as const;
  const note = issueCreditNote(context, { ...day, kind, customerId, note: reason }, [item]);
  if (invoice) allocate(context, note, invoice);
  return note;
}

/** One that a job or a rent gave rise to is corrected there. */
export function voidCreditNote(context: Context, id: number, { reason, date }: CancelInput) {
  const { db } = context;
  const note = requireEntry(db, id, creditKinds);
  requireStanding(db, note);
  if (itemsOf(db, note).some(({ kind }) => kind !== 'other')) {
    throw new AppError('conflict', { reason: 'books.problems.creditNotByHand' });
  }

  const invoice = note.correctsId ? requireEntry(db, note.correctsId) : undefined;
  // A void, or the reopening of its last jobs, has counted on this credit.
  const isCountedOn = invoice && netItemsOf(db, invoice).some((item) => item.entryId !== invoice.id && item.cents > 0);
  if (invoice && (isCountedOn || cancellationOf(db, invoice))) {
    throw new AppError('conflict', { reason: 'books.problems.invoiceTakenBack' });
  }
  const day = chosenDay(context, date, invoice ? earliestCorrectionDay(db, invoice) : note.date);
  cancelEntry(context, note, { ...day, note: reason });
  return note;
}
