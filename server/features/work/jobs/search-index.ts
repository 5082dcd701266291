import { and, eq, sql, type SQL } from 'drizzle-orm';
import { can } from '#shared/permissions.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { searchExpression, searchText } from '#shared/values/search.ts';
import type { Actor } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { isLive, jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';

// A job's row in the search index is numbered by its scheduled minute, then its id. Matches thus come out
// in date order, and a page of them costs the same however long the history is.
const ID_BITS = 26n;
const FIRST_MINUTE_MS = Date.UTC(1999, 0);

function searchRowId(scheduledAt: string, id: number) {
  return (BigInt((Date.parse(`${scheduledAt}Z`) - FIRST_MINUTE_MS) / MINUTE_MS) << ID_BITS) + BigInt(id);
}

// Conditions on `job_search` that its own order can serve.
export const isSearchedFrom = (day: string) => sql`job_search.rowid >= ${searchRowId(`${day}T00:00`, 0)}`;
export const isSearchedBefore = (day: string) => sql`job_search.rowid < ${searchRowId(`${day}T00:00`, 0)}`;

export const searchedJobId = sql<number>`(job_search.rowid & ${sql.raw(String((1n << ID_BITS) - 1n))})`;

/** The condition on `job_search` for typed text. Invoice numbers are searched only for those who may see them. */
export function searchMatch(actor: Actor, typed: string) {
  const expression = searchExpression(typed);
  if (!expression) return undefined;
  const columns = can(actor, 'billing.manage') ? '{words billing_words}' : 'words';
  return sql`job_search match ${`${columns} : (${expression})`}`;
}

/** A condition on `jobs` for typed text, for lists that have an order of their own. */
export function matchesSearch(actor: Actor, typed: string) {
  const match = searchMatch(actor, typed);
  return match ? sql`${jobs.id} in (select ${searchedJobId} from job_search where ${match})` : sql`false`;
}

const searchedColumns = [
  'customerId',
  'assignedDriverId',
  'serviceAddress',
  'dropOffAddress',
  'scaleTicketNumber',
  'poNumber',
  'invoiceNumber',
  'ticketNumber',
  'creditCardReference',
  'notes',
  'driverNotes',
  'officeNotes',
  'completionNotes',
  'reconciliationNotes',
  'scheduledAt',
  'deletedAt',
] as const;

function selectSearchable(db: Db, where: SQL | undefined) {
  return db
    .select({
      id: jobs.id,
      scheduledAt: jobs.scheduledAt,
      words: {
        customer: customers.name,
        phone: customers.phoneDigits,
        address: jobs.serviceAddress,
        dropOffAddress: jobs.dropOffAddress,
        driver: users.name,
        scaleTicket: jobs.scaleTicketNumber,
        poNumber: jobFacts.poNumber,
      },
      billingWords: { invoice: jobs.invoiceNumber, ticket: jobs.ticketNumber, card: jobs.creditCardReference },
      noteWords: {
        notes: jobs.notes,
        driver: jobs.driverNotes,
        office: jobs.officeNotes,
        completion: jobs.completionNotes,
        reconciliation: jobs.reconciliationNotes,
      },
    })
    .from(jobs)
    .leftJoin(jobFacts, eq(jobFacts.jobId, jobs.id))
    .leftJoin(customers, eq(customers.id, jobs.customerId))
    .leftJoin(users, eq(users.id, jobs.assignedDriverId))
    .where(and(isLive, where))
    .orderBy(jobs.scheduledAt, jobs.id);
}

const statements = prepared((db) => ({
  one: selectSearchable(db, eq(jobs.id, sql.placeholder('id'))).prepare(),
  put: db.$client.prepare(
    'insert or replace into job_search (rowid, words, billing_words, note_words) values (?, ?, ?, ?)',
  ),
  remove: db.$client.prepare('delete from job_search where rowid = ?'),
}));

function putAll(db: Db, rows: Awaited<ReturnType<typeof selectSearchable>>) {
  for (const { id, scheduledAt, words, billingWords, noteWords } of rows) {
    statements(db).put.run(
      searchRowId(scheduledAt, id),
      searchText([id, ...Object.values(words)]),
      searchText(Object.values(billingWords)),
      searchText(Object.values(noteWords)),
    );
  }
}

export function unindexJob(db: Db, job: Pick<JobRow, 'id' | 'scheduledAt'>) {
  statements(db).remove.run(searchRowId(job.scheduledAt, job.id));
}

export function indexJob(db: Db, job: JobRow, before?: JobRow) {
  if (before && searchedColumns.every((column) => before[column] === job[column])) return;
  if (before) unindexJob(db, before);
  putAll(db, statements(db).one.all({ id: job.id }));
}

/** For when something that many jobs show has changed, such as a customer's name. */
export function reindexJobs(db: Db, where?: SQL) {
  putAll(db, selectSearchable(db, where).all());
}
