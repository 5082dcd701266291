import { and, eq, gte, isNotNull, sql } from 'drizzle-orm';
import { inOrderOfTime, type Move } from '#shared/rules/work/container-ledger.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { boxEntries } from '#server/db/schema/inventory.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { jobMoveColumns } from '#server/features/work/jobs/index.ts';

const customerId = sql.placeholder('customerId');
const since = sql.placeholder('since');

const statements = prepared((db) => ({
  jobs: db
    .select({ ...jobMoveColumns, at: sql<string>`${jobs.completedAt}`, day: sql<string>`${jobs.serviceDate}` })
    .from(jobs)
    .where(and(isLive, eq(jobs.customerId, customerId), gte(jobs.completedAt, since), isNotNull(jobs.siteId)))
    .prepare(),
  entries: db
    .select()
    .from(boxEntries)
    .where(and(eq(boxEntries.customerId, customerId), gte(boxEntries.at, since)))
    .prepare(),
}));

/** A customer's completed jobs and manual entries from an instant on, in the order of the replay. */
export function movesOf(db: Db, range: { customerId: number; since: string }): Move[] {
  const entries = statements(db).entries.all(range);
  return inOrderOfTime([...statements(db).jobs.all(range), ...entries.map((entry) => ({ ...entry, id: -entry.id }))]);
}
