import { eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { nameKey } from '#shared/values/plain-words.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { indexCustomer } from '#server/features/records/customers/index.ts';
import { jobIdBatches, reindexJobs } from '#server/features/work/jobs/index.ts';
import { inSlices } from '#server/in-slices.ts';
import type { Services } from '#server/services.ts';

/** Set by the migration of a release that changes `nameKey` or `searchText`. */
const needsRespelling = storedValue('needsRespelling', z.boolean().default(false));

/** Makes the name keys and search indexes anew, while people work. It changes no record. If cut short, it starts over. */
export async function respell(services: Services) {
  const { db } = services;
  if (!needsRespelling.read(db)) return;
  const inOneTransaction = (slice: () => void) => inTransaction(db, slice);

  const everyCustomer = db.select({ id: customers.id }).from(customers).all();
  await inSlices(services, everyCustomer, ({ id }) => respellCustomer(db, id), inOneTransaction);
  const everyJob = [...jobIdBatches(db, undefined, [jobs.scheduledAt])];
  await inSlices(services, everyJob, (ids) => reindexJobs(db, inArray(jobs.id, ids)), inOneTransaction);
  needsRespelling.write(db, false);
}

function respellCustomer(db: Db, id: number) {
  const customer = db.select().from(customers).where(eq(customers.id, id)).get();
  if (!customer) return;
  const key = nameKey(customer.name);
  if (key !== customer.nameKey) {
    db.update(customers).set({ nameKey: key }).where(eq(customers.id, id)).run();
    db.update(jobs).set({ customerSortKey: key }).where(eq(jobs.customerId, id)).run();
  }
  indexCustomer(db, id);
}
