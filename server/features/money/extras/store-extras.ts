// The extras that are on a job's bill. Every write to them goes through here, so that the timeline tells each.
import { and, eq, isNull } from 'drizzle-orm';
import type { ExtraEventKind } from '#shared/schemas/work/jobs/timeline.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { extras, type ExtraRow } from '#server/db/schema/extras.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

/** An extra, whichever job it is on. */
export type NewExtra = Omit<ExtraRow, 'id' | 'jobId' | 'removedAt'>;

const isOnJob = isNull(extras.removedAt);

export const extrasOn = (db: Db, jobId: number) =>
  db
    .select()
    .from(extras)
    .where(and(eq(extras.jobId, jobId), isOnJob))
    .orderBy(extras.id)
    .all();

/** Also one that was taken back. */
export const findExtra = (db: Db, uuid: string) => db.select().from(extras).where(eq(extras.uuid, uuid)).get();

export function findExtraOnJob(db: Db, uuid: string) {
  const extra = findExtra(db, uuid);
  return extra?.removedAt ? undefined : extra;
}

type Told = { name: string; quantity: number; toJobId?: number };

/** It names no price, because a driver may read the timeline. */
export function tellTimeline(context: Context, jobId: number, kind: ExtraEventKind, told: Told, occurredAt?: string) {
  const extra = { name: told.name, quantity: told.quantity, toJobId: told.toJobId };
  recordEvent(context, { entity: 'job', entityId: jobId, kind, occurredAt, after: { extra } });
}

/** Adds the extra, or gives it its new quantity. A quantity of 0 takes it off. */
export function putOnJob(context: Context, jobId: number, extra: NewExtra, occurredAt?: string) {
  const { uuid, feeId, name, cents, percent, quantity, isBooked, addedById, addedAt } = extra;
  const present = findExtraOnJob(context.db, uuid);
  if (quantity === (present?.quantity ?? 0)) return;
  if (present && quantity === 0) {
    takeOffJob(context, present);
    tellTimeline(context, jobId, 'extra-removed', present, occurredAt);
    return;
  }

  const columns = { jobId, feeId, name, cents, percent, quantity, isBooked, removedAt: null };
  context.db
    .insert(extras)
    .values({ ...columns, uuid, addedById, addedAt })
    .onConflictDoUpdate({ target: extras.uuid, set: columns })
    .run();
  tellTimeline(context, jobId, present ? 'extra-changed' : 'extra-added', extra, occurredAt);
}

/** The row stays, so that a phone which sends the extra again does not bring it back. */
export function takeOffJob({ db, now }: Context, { id }: ExtraRow) {
  db.update(extras).set({ removedAt: now.toISOString() }).where(eq(extras.id, id)).run();
}
