// What a phone had been told about a job, beside what the job says now.
import { and, desc, eq } from 'drizzle-orm';
import { isSamePlace } from '#shared/rules/records/address.ts';
import type { Told } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { bookingColumns, type JobColumns } from '#server/features/work/jobs/index.ts';

// A blank that the office has filled in since is no change to what the driver did.
function isOtherService(job: JobRow, { type, dumpsterSize, pickupSize }: Told) {
  if (type !== job.type || (dumpsterSize && dumpsterSize !== job.dumpsterSize)) return true;
  return Boolean(pickupSize && job.pickupSize && pickupSize !== job.pickupSize);
}

const isElsewhere = (told: string | null, present: string | null) => told !== null && !isSamePlace(told, present ?? '');

const isOtherPlace = (job: JobRow, told: Told) =>
  isElsewhere(told.serviceAddress, job.serviceAddress) ||
  (told.type === 'relocate' && isElsewhere(told.dropOffAddress, job.dropOffAddress));

/** Only what decides which box is where counts: a new time, price or note leaves the work as good as it was. */
export const differsFromTold = (job: JobRow, told: Told | undefined) =>
  told !== undefined && (isOtherService(job, told) || isOtherPlace(job, told));

/** The columns that put a job back as its driver knew it, at the price that it had then. */
export function columnsAsTold(context: Context, job: JobRow, told: Told): JobColumns {
  const { type, dumpsterSize, pickupSize, serviceAddress, dropOffAddress } = told;
  const customerId = told.customerId && findCustomer(context.db, told.customerId)?.id;
  const service = isOtherService(job, told) && { dumpsterSize, pickupSize };
  const place = isOtherPlace(job, told) && {
    customerId: customerId ?? undefined,
    serviceAddress: serviceAddress ?? undefined,
    ...(type === 'relocate' && { dropOffAddress }),
  };
  const then = jobWhenTold(context.db, job, told);
  return {
    ...bookingColumns(context, type, { ...service, ...place }, job),
    ...(then && { priceCents: then.priceCents, terms: then.terms, boxId: then.boxId }),
  };
}

/** Undefined if a restore has lost that part of the job's history. */
function jobWhenTold(db: Db, job: JobRow, told: Told) {
  const changes = db
    .select({ before: events.before })
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, job.id)))
    .orderBy(desc(events.id))
    .all();
  const earlier = { ...job };
  for (const { before } of changes) if (!differsFromTold(Object.assign(earlier, before), told)) return earlier;
  return undefined;
}
