import { isNull } from 'drizzle-orm';
import type { RuleFee } from '#shared/rules/records/fees.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { fees } from '#server/db/schema/fees.ts';

const selectLive = prepared((db) => db.select().from(fees).where(isNull(fees.deletedAt)).orderBy(fees.id).prepare());

export const liveFees = (db: Db) => selectLive(db).all();

export const findLiveFee = (db: Db, id: number) => liveFees(db).find((fee) => fee.id === id);

/** The fees that a job booked now in this ZIP code gets. */
export function feesByRule(db: Db, zip: string | undefined): RuleFee[] {
  return liveFees(db)
    .filter(({ always, zips }) => (zips ? zip !== undefined && zips.includes(zip) : always))
    .map(({ id, name, cents, percent, zips }) => ({ feeId: id, name, cents, percent, ...(zips && { isZone: true }) }));
}
