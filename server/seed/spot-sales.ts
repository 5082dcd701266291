// Jobs that are paid on the spot are most of the books, so their rows are written directly, as an approval writes them.
import { taxCentsOf } from '#shared/rules/money/book-items.ts';
import { END_OF_TIME } from '#shared/values/book-kinds.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Db } from '../db/connection.ts';
import { nextInvoiceNumber } from '../db/invoice-numbers.ts';
import { rowInserter } from '../db/row-inserter.ts';
import { allocations, bookEntries, bookItems, earmarks, letterheads } from '../db/schema/books.ts';
import type { NewEntry, NewItem } from '../features/money/books/index.ts';
import { billToOf, presentLetterhead } from '../features/money/invoices/index.ts';

export type SpotPayment = Pick<NewEntry, 'cents' | 'method' | 'reference' | 'cause' | 'collectionId'>;

/** Gives a function that invoices one job on its day of service, with its payments. */
export function spotSeller(db: Db, clerkId: number) {
  const insert = {
    entry: rowInserter(db, bookEntries),
    item: rowInserter(db, bookItems),
    allocation: rowInserter(db, allocations),
    earmark: rowInserter(db, earmarks),
  };
  const letterheadId = db.insert(letterheads).values(presentLetterhead(db)).returning().get().id;

  return (customerId: number, item: NewItem, payments: SpotPayment[], createdAt: string) => {
    const { day: date, jobId, lines } = item;
    const [cents, taxCents, sequence] = [totalCents(lines), taxCentsOf(lines), nextInvoiceNumber(db)];
    const debitId = insert.entry({
      kind: 'invoice',
      cause: 'approved',
      customerId,
      date,
      dueDate: date,
      cents,
      taxCents,
      itemCount: 1,
      sequence,
      number: String(sequence),
      letterheadId,
      billTo: billToOf(db, customerId),
      createdAt,
      createdById: clerkId,
      settledOn: END_OF_TIME,
    });
    insert.item({ customerId, cents, taxCents, entryId: debitId, position: 0, ...item });

    let owed = cents;
    for (const payment of payments) {
      const paymentId = insert.entry({
        kind: 'payment',
        customerId,
        date,
        jobId,
        createdAt,
        createdById: clerkId,
        ...payment,
      });
      const paid = Math.min(owed, -payment.cents);
      insert.allocation({ creditId: paymentId, debitId, cents: paid, date });
      insert.earmark({ paymentId, jobId, date });
      insert.earmark({ paymentId, date });
      owed -= paid;
    }
  };
}
