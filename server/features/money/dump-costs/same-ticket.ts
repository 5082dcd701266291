import { and, eq, isNotNull, ne, sql, type SQL } from 'drizzle-orm';
import { dumpSiteIdOf } from '#shared/rules/money/dump-cost.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { TicketUseQuery } from '#shared/schemas/money/dump-costs.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { isDumpRecord, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { presentDumpName } from './dump-name.ts';

const MAX_NAMED = 5;

/** `ticketKey` in SQL. A migration makes the index `jobs_scale_ticket` on this very expression. */
export const ticketKeyOf = (number: SQL) => sql`ltrim(upper(replace(replace(${number}, ' ', ''), '-', '')), '#0')`;

const given = (name: string) => sql`${sql.placeholder(name)}`;
const itsDump = presentDumpName(sql`jobs.dump_facility`, sql`coalesce(jobs.dump_site_id, jobs.drop_off_site_id)`);

const selectSameTicket = prepared((db) =>
  db
    .select({ id: jobs.id })
    .from(jobs)
    .where(
      and(
        isNotNull(jobs.scaleTicketNumber),
        eq(ticketKeyOf(sql`scale_ticket_number`), ticketKeyOf(given('number'))),
        // The plus keeps SQLite on the tickets' index.
        sql`+(${isDumpRecord})`,
        ne(jobs.id, sql.placeholder('id')),
        sql`${itsDump} is ${presentDumpName(given('facility'), given('siteId'))} collate nocase`,
      ),
    )
    .orderBy(jobs.id)
    .limit(MAX_NAMED)
    .prepare(),
);

type Load = Partial<Pick<JobRow, 'id' | 'scaleTicketNumber' | 'dumpFacility' | 'dumpSiteId' | 'dropOffSiteId'>>;

/** The first few other loads with this one's ticket number at its dump. Loads with no known dump count as one dump's. */
export function jobsWithSameTicket(db: Db, load: Load) {
  const { id = 0, scaleTicketNumber: number, dumpFacility: facility = null } = load;
  if (ticketKey(number) === null) return [];
  const others = selectSameTicket(db).all({ id, number, facility, siteId: dumpSiteIdOf(load) });
  return others.map((other) => other.id);
}

const selectRepeated = prepared((db) =>
  db
    .select({ id: jobs.id })
    .from(jobs)
    .where(
      and(
        inJsonList(jobs.id, 'ids'),
        sql`exists (select 1 from jobs as other where other.scale_ticket_number is not null and other.id <> jobs.id
          and ${ticketKeyOf(sql`other.scale_ticket_number`)} = ${ticketKeyOf(sql`jobs.scale_ticket_number`)})`,
      ),
    )
    .prepare(),
);

/** `jobsWithSameTicket` for a page of saved jobs. One query rules out the many whose number no other job has. */
export function sameTicketsFor(db: Db, jobIds: number[]) {
  const repeated = new Set(
    selectRepeated(db)
      .all({ ids: JSON.stringify(jobIds) })
      .map(({ id }) => id),
  );
  return (load: Load & { id: number }) => (repeated.has(load.id) ? jobsWithSameTicket(db, load) : []);
}

/** For a number that is still being typed: what the form says is laid over the job as it is saved. */
export function usesOfTicket(db: Db, { number, jobId, dumpSiteId, dropOffSiteId }: TicketUseQuery) {
  const job = jobId ? findJob(db, jobId) : undefined;
  const load = {
    ...job,
    scaleTicketNumber: number,
    ...(dumpSiteId && { dumpSiteId }),
    ...(dropOffSiteId && { dropOffSiteId }),
  };
  const isMoved = job !== undefined && dumpSiteIdOf(load) !== dumpSiteIdOf(job);
  return { jobIds: jobsWithSameTicket(db, isMoved ? { ...load, dumpFacility: null } : load) };
}
