// What happens to a collection when it is entered, and after it was counted.
import { eq, sql } from 'drizzle-orm';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { cashUpLines, cashUps } from '#server/db/schema/cash-ups.ts';
import { collections } from '#server/db/schema/field-work.ts';
import { collectionsOf } from '#server/features/dispatch/field-work/index.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { settleCashUp, type MoveCause } from './moves.ts';
import { paymentsOfPiece } from './pieces.ts';
import { areCashUpsInUse } from './start.ts';

const byId = sql.placeholder('id');

const statements = prepared((db) => {
  const linesOn = (column: typeof collections.id | typeof collections.replacesId) =>
    db
      .select({ cashUp: cashUps, lineId: cashUpLines.id, collectionId: collections.id })
      .from(collections)
      .innerJoin(cashUpLines, eq(cashUpLines.collectionId, column))
      .innerJoin(cashUps, eq(cashUps.id, cashUpLines.cashUpId));
  return {
    corrected: linesOn(collections.replacesId).where(eq(collections.jobId, byId)).prepare(),
    present: linesOn(collections.id)
      .where(sql`${collections.id} = ${byId} and ${collections.reversedAt} is null`)
      .prepare(),
  };
});

/** None for a collection that has been corrected. */
export const cashUpWith = (db: Db, collectionId: number) => statements(db).present.get({ id: collectionId })?.cashUp;

/** New money on a job with no driver is with whoever entered it. Only a count takes it to the bank, in the books or not. */
export function holdAtDesk({ db, actor }: Context, jobId: number) {
  const latest = areCashUpsInUse(db) ? collectionsOf(db, jobId).at(-1) : undefined;
  if (!latest || latest.driverId || latest.replacesId) return;
  db.update(collections)
    .set({ driverId: userIdOf(actor) })
    .where(eq(collections.id, latest.id))
    .run();
}

/** A correction stays in the cash-up of what it corrects. Call it once the payments have followed. */
export function followCorrections(context: Context, jobId: number) {
  const { db } = context;
  for (const { cashUp, lineId, collectionId } of statements(db).corrected.all({ id: jobId })) {
    db.update(cashUpLines).set({ collectionId }).where(eq(cashUpLines.id, lineId)).run();
    // A payment is corrected today. With none yet, the first will be dated before the count, and at the right amount.
    const wasPayment = paymentsOfPiece(db, collectionId).length > 0;
    settleCashUp(db, cashUp, { date: wasPayment ? todayIn(context) : cashUp.date });
  }
}

/** A payment was made of a collection, or was reversed. */
export function followCountedPayment(db: Db, collectionId: number, cause: MoveCause) {
  const cashUp = cashUpWith(db, collectionId);
  if (cashUp) settleCashUp(db, cashUp, cause);
}
