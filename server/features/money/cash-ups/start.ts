import { and, gte, isNotNull, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import type { Db } from '#server/db/connection.ts';
import { collections } from '#server/db/schema/field-work.ts';
import { storedValue } from '#server/db/stored-values.ts';

const start = z.object({
  from: z.string(),
  /** The instant at which that day began. */
  since: z.string(),
  /** No collection before this one is with a driver, so that finding those that are skips the history. */
  firstOpenId: z.int(),
});

export const cashUpStart = storedValue('cashUpStart', start.optional());

export const areCashUpsInUse = (db: Db) => cashUpStart.read(db) !== undefined;

export function requireStart(db: Db) {
  const started = cashUpStart.read(db);
  if (!started) throw new AppError('not_configured', { reason: 'cashUps.problems.notStarted' });
  return started;
}

/** The collections that reach the office through a cash-up. Zelle and cards are never in a driver's hands. */
export const goesByCashUp = (since: string) =>
  and(
    isNull(collections.reversedAt),
    isNotNull(collections.driverId),
    gte(collections.collectedAt, since),
    sql`coalesce(${collections.method}, '') not in ('zelle', 'credit-card')`,
  );
