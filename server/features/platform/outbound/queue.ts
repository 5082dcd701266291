import { and, count, eq, gt, inArray, isNotNull, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import type { OutboundStatus } from '#shared/values/outbound-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { outbound, type OutboundRow } from '#server/db/schema/outbound.ts';
import { dataEpoch, storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

/** The data epoch in which the queue may send. Null until it is first used. */
const sendingEpoch = storedValue('sendingEpoch', z.string().nullable().default(null));

/** A restored queue may hold what already went, and phones that send their work again may add more of it. */
export const isHeld = (db: Db) => (sendingEpoch.read(db) ?? dataEpoch.read(db)) !== dataEpoch.read(db);

export const isQueueInUse = (db: Db) => sendingEpoch.read(db) !== null;

type NewRow = Pick<OutboundRow, 'kind' | 'key' | 'recipient' | 'payload'> & { notBefore?: Date; expiresAt?: Date };

/** Call it in the transaction that causes it. A key that the queue already has adds nothing. */
export function enqueue({ db, now }: Pick<Context, 'db' | 'now'>, { notBefore = now, expiresAt, ...row }: NewRow) {
  if (!isQueueInUse(db)) sendingEpoch.write(db, dataEpoch.read(db));
  db.insert(outbound)
    .values({
      ...row,
      status: 'waiting',
      createdAt: now.toISOString(),
      nextTryAt: notBefore.toISOString(),
      expiresAt: expiresAt?.toISOString(),
    })
    .onConflictDoNothing({ target: outbound.key })
    .run();
}

const openStatuses: OutboundStatus[] = ['waiting', 'failed', 'unknown'];

/** Not known to have arrived, and still worth sending. */
export const isOpenAt = (now: Date) =>
  and(
    inArray(outbound.status, openStatuses),
    or(isNull(outbound.expiresAt), gt(outbound.expiresAt, now.toISOString())),
  );

/** The worker will try these by itself. */
export const willBeTried = and(inArray(outbound.status, ['waiting', 'unknown']), isNotNull(outbound.nextTryAt));

export const countRows = (db: Db, where: SQL | undefined) =>
  db.select({ total: count() }).from(outbound).where(where).get()?.total ?? 0;

export const countWaiting = (db: Db, now: Date) => countRows(db, and(willBeTried, isOpenAt(now)));

/** Whether the same thing has its first try by then anyway. For what is worded only when it leaves. */
export function isAboutToLeave(
  { db, now }: Pick<Context, 'db' | 'now'>,
  row: Pick<NewRow, 'kind' | 'payload'>,
  by: Date,
) {
  const isSame = and(eq(outbound.kind, row.kind), eq(outbound.payload, row.payload));
  const isUntried = and(eq(outbound.status, 'waiting'), eq(outbound.attempts, 0));
  return hasRow(db, outbound, and(isSame, isUntried, isOpenAt(now), lte(outbound.nextTryAt, by.toISOString())));
}

function changeOpenRow(
  context: Context,
  id: number,
  kind: string,
  change: SQLiteUpdateSetSource<typeof outbound>,
  where?: SQL,
) {
  const { db, now } = context;
  const isIt = eq(outbound.id, id);
  if (!hasRow(db, outbound, isIt)) throw new AppError('not_found');
  const { changes } = db
    .update(outbound)
    .set(change)
    .where(and(isIt, isOpenAt(now), where))
    .run();
  if (changes === 0) throw new AppError('conflict', { reason: 'outbound.problems.movedOn' });
  recordEvent(context, { entity: 'outbound', entityId: id, kind });
}

export function sendAgain(context: Context, id: number, seenAttempts?: number) {
  if (isHeld(context.db)) throw new AppError('conflict', { reason: 'outbound.problems.held' });
  const isAsSeen = seenAttempts === undefined ? undefined : eq(outbound.attempts, seenAttempts);
  const status = sql`iif(${outbound.status} = 'failed', 'waiting', ${outbound.status})`;
  changeOpenRow(context, id, 'sent-again', { status, nextTryAt: context.now.toISOString() }, isAsSeen);
}

const dropped = { status: 'dropped', nextTryAt: null } as const;

export const drop = (context: Context, id: number) => changeOpenRow(context, id, 'dropped', dropped);

export function resume(context: Context, waiting: 'send' | 'drop') {
  const { db } = context;
  if (!isHeld(db)) throw new AppError('conflict', { reason: 'outbound.problems.notHeld' });
  if (waiting === 'drop') db.update(outbound).set(dropped).where(willBeTried).run();
  sendingEpoch.write(db, dataEpoch.read(db));
  recordEvent(context, { entity: 'outbound', entityId: null, kind: 'resumed', after: { waiting } });
}
