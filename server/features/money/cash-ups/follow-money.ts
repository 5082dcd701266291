// What happens to a collection after it was counted.
import { eq, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { cashUpLines, cashUps } from '#server/db/schema/cash-ups.ts';
import { collections } from '#server/db/schema/field-work.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { settleCashUp, type MoveCause } from './moves.ts';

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

/** A correction stays in the cash-up of what it corrects. Call it once the payments have followed. */
export function followCorrections(context: Context, jobId: number) {
  const { db } = context;
  for (const { cashUp, lineId, collectionId } of statements(db).corrected.all({ id: jobId })) {
    db.update(cashUpLines).set({ collectionId }).where(eq(cashUpLines.id, lineId)).run();
    settleCashUp(db, cashUp, { date: todayIn(context) });
  }
}

/** A payment was made of a collection, or was reversed. */
export function followCountedPayment(db: Db, collectionId: number, cause: MoveCause) {
  const cashUp = cashUpWith(db, collectionId);
  if (cashUp) settleCashUp(db, cashUp, cause);
}
