// A collection and its corrections are one piece of money.
import { prepared, type Db } from '#server/db/connection.ts';
import type { CollectionRow } from '#server/db/schema/field-work.ts';

type PiecePayment = { id: number; cents: number; bankedCents: number; isStanding: 0 | 1 };

const selectPayments = prepared((db) =>
  db.$client.prepare<[number], PiecePayment>(`
    with recursive piece (id) as (select ? union all select replaces_id from collections join piece using (id))
    select payment.id, -payment.cents as cents,
      (select coalesce(sum(cents), 0) from deposit_entries where entry_id = payment.id) as bankedCents,
      not exists (select 1 from book_entries where corrects_id = payment.id) as isStanding
    from piece cross join book_entries as payment on payment.collection_id = piece.id
    order by payment.id desc`),
);

/** The payments that were made of it under any of its amounts, the latest first. */
export const paymentsOfPiece = (db: Db, collectionId: number) => selectPayments(db).all(collectionId);

export function pieceOf(db: Db, { id, cents }: Pick<CollectionRow, 'id' | 'cents'>) {
  const [payment] = paymentsOfPiece(db, id);
  /** What a deposit had of it without a cash-up. The driver is not asked for that again. */
  const bankedCents = Math.min(cents, payment?.bankedCents ?? 0);
  return { bankedCents, dueCents: cents - bankedCents, isInBooks: Boolean(payment?.isStanding) };
}
