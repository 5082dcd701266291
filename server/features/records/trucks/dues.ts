import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { usualWarning } from '#shared/rules/records/truck-dues.ts';
import type { DueInput } from '#shared/schemas/records/trucks.ts';
import type { Context } from '#server/context.ts';
import { differences, sentFields } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { truckDues, type DueRow } from '#server/db/schema/trucks.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireTruck } from './find-trucks.ts';
import { trustedReading } from './odometer.ts';

export const findDue = (db: Db, id: number) => db.select().from(truckDues).where(eq(truckDues.id, id)).get();

export function requireDue(db: Db, id: number) {
  const due = findDue(db, id);
  if (!due) throw new AppError('not_found');
  requireTruck(db, due.truckId);
  return due;
}

export function requireOpenDue(db: Db, id: number) {
  const due = requireDue(db, id);
  if (due.doneDay !== null) throw new AppError('conflict', { reason: 'trucks.problems.alreadyDone' });
  return due;
}

/** What a desk types of it. */
export function termsOf({ name, dueDay, dueMiles, warnDays, warnMiles, everyMonths, everyMiles, keepsDate }: DueRow) {
  return { name, dueDay, dueMiles, warnDays, warnMiles, everyMonths, everyMiles, keepsDate };
}

function checkedTerms(db: Db, truckId: number, input: DueInput) {
  const { name, dueDay = null, dueMiles = null, everyMonths = null, everyMiles = null, keepsDate = false } = input;
  if (dueDay === null && dueMiles === null) throw invalidField('dueDay', 'trucks.problems.dayOrMiles');
  if (everyMonths !== null && dueDay === null) throw invalidField('dueDay', 'trucks.problems.repeatNeedsDay');
  if (everyMiles !== null && dueMiles === null) throw invalidField('dueMiles', 'trucks.problems.repeatNeedsMiles');
  // Nothing could be said against a driver's first reading, so a slip in it would decide what is due.
  if (dueMiles !== null && !trustedReading(db, truckId))
    throw invalidField('dueMiles', 'trucks.problems.needsOdometer');

  const warnDays = input.warnDays ?? usualWarning.warnDays;
  const warnMiles = input.warnMiles ?? usualWarning.warnMiles;
  return { name, dueDay, dueMiles, warnDays, warnMiles, everyMonths, everyMiles, keepsDate };
}

export function addDue(context: Context, truckId: number, input: DueInput) {
  const { db } = context;
  requireTruck(db, truckId);
  const terms = checkedTerms(db, truckId, input);
  recordEvent(context, { entity: 'truck-upkeep', entityId: truckId, kind: 'due-added', after: terms });
  return db
    .insert(truckDues)
    .values({ truckId, ...terms })
    .returning()
    .get();
}

export function updateDue(context: Context, id: number, changes: Partial<DueInput>) {
  const { db } = context;
  const due = requireOpenDue(db, id);
  const changed = differences(due, checkedTerms(db, due.truckId, { ...termsOf(due), ...sentFields(changes) }));
  if (!changed) return due;
  db.update(truckDues).set(changed.after).where(eq(truckDues.id, id)).run();
  const before = { name: due.name, ...changed.before };
  recordEvent(context, { entity: 'truck-upkeep', entityId: due.truckId, kind: 'due-updated', ...changed, before });
  return { ...due, ...changed.after };
}

/** The times that it was done stay on record. */
export function removeDue(context: Context, id: number) {
  const due = requireOpenDue(context.db, id);
  context.db.delete(truckDues).where(eq(truckDues.id, id)).run();
  recordEvent(context, { entity: 'truck-upkeep', entityId: due.truckId, kind: 'due-removed', before: termsOf(due) });
}
