import { and, count, desc, eq, isNotNull } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { nextDue } from '#shared/rules/records/truck-dues.ts';
import type { DoneDue, DoneInput } from '#shared/schemas/records/trucks.ts';
import { dayAt } from '#shared/values/dates.ts';
import { instantAt } from '#shared/values/schedule.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { truckDues } from '#server/db/schema/trucks.ts';
import { users } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import type { List } from '#server/http/paging.ts';
import { requireDue, requireOpenDue, termsOf } from './dues.ts';
import { addDeskReading, removeReading, trustedReading } from './odometer.ts';

const followerOf = (db: Db, id: number) => db.select().from(truckDues).where(eq(truckDues.previousId, id)).get();

/** Gives the next one, if it repeats. */
export function markDone(context: Context, id: number, input: DoneInput) {
  const { db, actor, now, timeZone } = context;
  const due = requireOpenDue(db, id);
  const { truckId } = due;
  const today = dayAt(now, timeZone);
  const day = input.day ?? today;
  if (day > today) throw invalidField('day', 'trucks.problems.notYet');

  const at = (day === today ? now : instantAt(`${day}T12:00`, timeZone)).toISOString();
  const known = trustedReading(db, truckId, at)?.miles ?? null;
  const miles = input.miles ?? known;
  const isNewReading = miles !== null && miles !== known;
  const doneReadingId = isNewReading ? addDeskReading(context, truckId, { ...input, miles }, at) : null;
  db.update(truckDues)
    .set({ doneDay: day, doneMiles: miles, doneById: userIdOf(actor), doneReadingId })
    .where(eq(truckDues.id, id))
    .run();

  const next = nextDue(due, { day, miles });
  const after = { name: due.name, day, miles, next };
  recordEvent(context, { entity: 'truck-upkeep', entityId: truckId, kind: 'due-done', after });
  if (!next) return undefined;
  return db
    .insert(truckDues)
    .values({ ...termsOf(due), ...next, truckId, previousId: id })
    .returning()
    .get();
}

/** Also takes back the next one that it set, and the reading that was typed with it. */
export function undoDone(context: Context, id: number) {
  const { db } = context;
  const { truckId, name, doneDay, doneMiles, doneReadingId } = requireDue(db, id);
  if (doneDay === null) return;
  if (followerOf(db, id)?.doneDay) throw new AppError('conflict', { reason: 'trucks.problems.nextIsDone' });

  db.delete(truckDues).where(eq(truckDues.previousId, id)).run();
  db.update(truckDues).set({ doneDay: null, doneMiles: null, doneById: null }).where(eq(truckDues.id, id)).run();
  if (doneReadingId !== null) removeReading(context, doneReadingId);
  const before = { name, day: doneDay, miles: doneMiles };
  recordEvent(context, { entity: 'truck-upkeep', entityId: truckId, kind: 'due-undone', before });
}

export function doneList(db: Db, truckId: number): List<DoneDue> {
  const { id, name, doneDay, doneMiles } = truckDues;
  const isDone = and(eq(truckDues.truckId, truckId), isNotNull(doneDay));
  return {
    rows: ({ limit, offset }) =>
      db
        .select({ id, name, day: doneDay, miles: doneMiles, userName: users.name })
        .from(truckDues)
        .leftJoin(users, eq(users.id, truckDues.doneById))
        .where(isDone)
        .orderBy(desc(doneDay), desc(id))
        .limit(limit)
        .offset(offset)
        .all()
        .map((done) => ({ ...done, day: done.day ?? '', canUndo: !followerOf(db, done.id)?.doneDay })),
    count: () => db.select({ total: count() }).from(truckDues).where(isDone).get()?.total ?? 0,
  };
}
