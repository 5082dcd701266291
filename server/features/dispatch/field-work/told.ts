// What a phone had been told about a job, beside what the job says now.
import { and, desc, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { isSamePlace } from '#shared/rules/records/address.ts';
import type { Told } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';
import { findCustomer, siteOrHeir } from '#server/features/records/customers/index.ts';
import { bookingColumns, type JobColumns } from '#server/features/work/jobs/index.ts';

// A blank that the office has filled in since is no change to what the driver did.
function isOtherService(job: JobRow, { type, dumpsterSize, pickupSize }: Told) {
  if (type !== job.type || (dumpsterSize && dumpsterSize !== job.dumpsterSize)) return true;
  return Boolean(pickupSize && job.pickupSize && pickupSize !== job.pickupSize);
}

const isElsewhere = (told: string | null, present: string | null) => told !== null && !isSamePlace(told, present ?? '');

/** The columns of the two places that a job may have. */
const siteColumns = { serviceAddress: 'siteId', dropOffAddress: 'destinationSiteId' } as const;
type Place = keyof typeof siteColumns;

const placesIn = ({ type }: Told): Place[] =>
  type === 'relocate' ? ['serviceAddress', 'dropOffAddress'] : ['serviceAddress'];

/** The site that an address on the phone stood for. Its address may have been corrected since. */
function siteWhenTold(db: Db, job: JobRow, told: Told, place: Place) {
  const then = told[place] === null ? undefined : jobWhen(db, job, (past) => !isElsewhere(told[place], past[place]));
  const siteId = then?.[siteColumns[place]];
  return siteId ? siteOrHeir(db, siteId) : undefined;
}

/** A job that is still at the same site was not sent elsewhere, however its address reads now. */
const isOtherPlace = (db: Db, job: JobRow, told: Told) =>
  placesIn(told).some(
    (place) =>
      isElsewhere(told[place], job[place]) && siteWhenTold(db, job, told, place)?.id !== job[siteColumns[place]],
  );

/** Only what decides which box is where counts: a new time, price or note leaves the work as good as it was. */
export const differsFromTold = (db: Db, job: JobRow, told: Told | undefined) =>
  told !== undefined && (isOtherService(job, told) || isOtherPlace(db, job, told));

/** The columns that put a job back as its driver knew it, at the price that it had then. */
export function columnsAsTold(context: Context, job: JobRow, told: Told): JobColumns {
  const { db } = context;
  const { type, dumpsterSize, pickupSize } = told;
  const addressOf = (place: Place) => siteWhenTold(db, job, told, place)?.address ?? told[place];
  const service = isOtherService(job, told) && { dumpsterSize, pickupSize };
  const places = isOtherPlace(db, job, told) && {
    customerId:
      told.customerId && told.customerId !== job.customerId ? requireToldCustomer(db, told.customerId) : undefined,
    serviceAddress: addressOf('serviceAddress') ?? undefined,
    ...(type === 'relocate' && { dropOffAddress: addressOf('dropOffAddress') }),
  };
  const then = jobWhen(db, job, (past) => readsAsTold(past, told));
  return {
    ...bookingColumns(context, type, { ...service, ...places }, job),
    ...(then && { priceCents: then.priceCents, terms: then.terms, boxId: then.boxId }),
  };
}

/** An address belongs to its customer, so it follows a merge and never goes to the job's new customer. */
function requireToldCustomer(db: Db, id: number) {
  const heirId = db.select().from(customers).where(eq(customers.id, id)).get()?.mergedIntoId;
  const customer = findCustomer(db, heirId ?? id);
  if (!customer) throw new AppError('conflict', { reason: 'conflicts.told.customerDeleted' });
  return customer.id;
}

const readsAsTold = (job: JobRow, told: Told) =>
  !isOtherService(job, told) && !placesIn(told).some((place) => isElsewhere(told[place], job[place]));

/** The job as it last was when it `fits`. Undefined if a restore has lost that part of its history. */
export function jobWhen(db: Db, job: JobRow, fits: (past: JobRow) => boolean) {
  if (fits(job)) return job;
  const changes = db
    .select({ before: events.before })
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, job.id)))
    .orderBy(desc(events.id))
    .all();
  const earlier = { ...job };
  for (const { before } of changes) if (fits(Object.assign(earlier, before))) return earlier;
  return undefined;
}
