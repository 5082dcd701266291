import { and, eq, sql } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import type { DayOffInput } from '#shared/schemas/dispatch/board.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { daysOff } from '#server/db/schema/board.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { isDriving } from '#server/features/platform/users/index.ts';

const selectDay = prepared((db) =>
  db
    .select()
    .from(daysOff)
    .where(eq(daysOff.day, sql.placeholder('day')))
    .prepare(),
);

export const driversOffOn = (db: Db, day: string) =>
  selectDay(db)
    .all({ day })
    .map(({ driverId }) => driverId);

/** It moves no stop and refuses none, so Undo, series and other programs work as on any day. The board warns. */
export function setDayOff(context: Context, { date: day, driverId, isOff }: DayOffInput) {
  const { db } = context;
  if (!isDriving(db, driverId)) throw invalidField('driverId', 'validation.notADriver');

  const { changes } = isOff
    ? db.insert(daysOff).values({ day, driverId }).onConflictDoNothing().run()
    : db
        .delete(daysOff)
        .where(and(eq(daysOff.day, day), eq(daysOff.driverId, driverId)))
        .run();
  if (changes === 0) return;
  const kind = isOff ? 'day-off-added' : 'day-off-removed';
  recordEvent(context, { entity: 'user', entityId: driverId, kind, after: { day } });
}
