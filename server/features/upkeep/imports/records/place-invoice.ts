import type { TFunction } from 'i18next';
import { addDays, usDate } from '#shared/values/dates.ts';
import { formatCents } from '#shared/values/money.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { readSettings } from '#server/db/settings.ts';
import { openDay, postEntry, todayIn } from '#server/features/money/books/index.ts';
import { billToOf } from '#server/features/money/invoices/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import type { InvoiceDraft } from '../rows/read-invoice.ts';
import { RowProblem, type Remark } from '../rows/remark.ts';
import { earlierEntries, isOwnNumber } from './known-entries.ts';
import { findCustomerOf } from './namesakes.ts';
import type { ImportTarget, Placed, PlaceRow } from './placing.ts';

/** `sums` has the cents of the rows that were added, and of those that the books had already. */
export function invoicePlacer(
  { context, book, importId }: ImportTarget,
  sums: { added: number; known: number },
): PlaceRow<InvoiceDraft> {
  const { db } = context;
  const imported = earlierEntries(db);
  const invoicesOfFile = new Map<string, InvoiceDraft>();
  const usualTermsDays = readSettings(db).invoicing.termsDays;
  const today = todayIn(context);

  /** An export with a row for each line of an invoice repeats its balance on each. */
  function isRepeated(draft: InvoiceDraft, customerName: string) {
    if (draft.number === null || draft.cents < 0) return false;
    const key = JSON.stringify([nameKey(customerName), draft.number]);
    const first = invoicesOfFile.get(key);
    if (!first) invoicesOfFile.set(key, draft);
    else if (first.cents !== draft.cents || first.date !== draft.date)
      throw new RowProblem({ key: 'imports.problems.repeatedNumber', field: 'invoice', cell: draft.number });
    return first !== undefined;
  }

  function place(draft: InvoiceDraft): Placed {
    const { number, cents, date } = draft;
    const known = findCustomerOf(book, { ...draft, address: null });
    const [parentName = '', ...subNames] = draft.customer.split(':').map((part) => part.trim());
    const name = known?.name ?? (parentName || draft.customer);
    const termsDays = draft.termsDays ?? (known && accountOf(db, known.id).termsDays) ?? usualTermsDays;
    const dueDate = cents > 0 ? (draft.dueDate ?? addDays(date, termsDays)) : null;
    const describe = (t: TFunction) => describeEntry(t, draft, name, dueDate);
    const skip = (reason: Remark, ...warnings: Remark[]): Placed => ({
      outcome: 'skipped',
      reason,
      warnings,
      describe,
    });

    if (cents === 0) return skip({ key: 'imports.skips.nothingOpen' });
    if (cents > 0 && number !== null && isOwnNumber(db, number))
      throw new RowProblem({ key: 'imports.problems.ownNumber', field: 'invoice', cell: number });
    if (isRepeated(draft, name)) return skip({ key: 'imports.skips.repeated' });
    const earlier = imported.take(draft, { id: known?.id, name });
    if (earlier) {
      sums.known += cents;
      const values = { earlier: formatCents(earlier.cents), amount: formatCents(cents) };
      const warnings: Remark[] = earlier.cents === cents ? [] : [{ key: 'imports.warnings.otherBalance', values }];
      return skip({ key: 'imports.skips.entry' }, ...warnings);
    }

    const customer = known ?? book.add({ name, phone: draft.phone, email: null, billingAddress: null });
    const day = openDay(db, date);
    const subCustomer = nameKey(name) !== nameKey(draft.customer) && subNames.join(': ');
    if (importId) {
      postEntry(context, {
        ...day,
        kind: cents > 0 ? 'invoice' : 'credit',
        customerId: customer.id,
        dueDate,
        cents,
        number,
        reference: draft.poNumber,
        // Only its type says that a credit was a payment.
        note: [cents < 0 && draft.type, subCustomer, draft.notes].filter(Boolean).join(' · ') || null,
        billTo: billToOf(db, customer.id),
        importId,
      });
    }
    sums.added += cents;

    const otherOwner = imported.otherOwner(draft);
    const warnings: (Remark | false)[] = [
      otherOwner !== undefined && { key: 'imports.warnings.otherOwner', values: { name: otherOwner } },
      !known && { key: 'imports.warnings.newCustomer', values: { name } },
      day.date !== date && { key: 'imports.warnings.lockedDay', values: { date: usDate(day.date) } },
      date > today && { key: 'imports.warnings.futureDay', field: 'date', cell: usDate(date) },
    ];
    return { outcome: 'created', warnings: warnings.filter((warning) => warning !== false), describe };
  }

  return (draft) => [place(draft)];
}

function describeEntry(t: TFunction, draft: InvoiceDraft, customerName: string, dueDate: string | null) {
  const { number, cents, date, poNumber } = draft;
  const shown = (day: string) =>
    new Date(day).toLocaleDateString(t('imports.dateLocale'), { dateStyle: 'medium', timeZone: 'UTC' });
  const entryName = [t(cents < 0 ? 'books.kinds.credit' : 'books.kinds.invoice'), number].filter(Boolean).join(' ');
  return {
    title: [entryName, customerName, formatCents(cents)].join(' · '),
    details: [
      shown(date),
      dueDate && t('imports.due', { date: shown(dueDate) }),
      poNumber && t('imports.po', { poNumber }),
    ],
  };
}
