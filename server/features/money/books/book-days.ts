// The day that an entry gets. None falls on or before the lock date.
import { invalidField } from '#shared/errors.ts';
import { addDays, dayAt, latestOf, usDate } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { readSettings } from '#server/db/settings.ts';

export type EntryDay = { date: string; trueDate?: string };

export const todayIn = ({ now, timeZone }: Pick<Context, 'now' | 'timeZone'>) => dayAt(now, timeZone);

/** For an entry that nobody dated: a locked day gives way to the first open one. */
export function openDay(db: Db, day: string): EntryDay {
  const { lockedThrough } = readSettings(db).invoicing;
  return lockedThrough && day <= lockedThrough ? { date: addDays(lockedThrough, 1), trueDate: day } : { date: day };
}

/** A typed day is taken or refused. Without one it is today, or `earliest` if that is later. */
export function chosenDay(context: Context, typed: string | null | undefined, earliest?: string): EntryDay {
  if (!typed) return openDay(context.db, latestOf(todayIn(context), earliest));

  const { lockedThrough } = readSettings(context.db).invoicing;
  if (lockedThrough && typed <= lockedThrough) {
    throw invalidField('date', { key: 'books.problems.locked', values: { date: usDate(lockedThrough) } });
  }
  if (earliest && typed < earliest) {
    throw invalidField('date', { key: 'books.problems.tooEarly', values: { date: usDate(earliest) } });
  }
  return { date: typed };
}
