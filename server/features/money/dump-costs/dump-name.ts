// A load keeps the name that its dump had on the day. Loads are compared and added up by the name that it has now.
import { sql, type SQL } from 'drizzle-orm';
import { dumpSiteIdOf } from '#shared/rules/money/dump-cost.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

/** The present name of the site that a facility stands for, else the facility as typed. Null when neither is known. */
export function presentDumpName(facility: SQL, siteId: SQL) {
  const hasName = sql`site.name = ${facility} collate nocase`;
  const hadName = sql`exists (select 1 from events where entity = 'dump-site' and entity_id = site.id
    and before ->> 'name' = ${facility} collate nocase)`;
  const nameOf = (where: SQL) => sql`(select site.name from dump_sites as site where ${where})`;
  // A site may have taken the name that another gave up, so the load's own site is asked first.
  return sql`coalesce(
    ${nameOf(sql`site.id = ${siteId} and (${facility} is null or ${hasName} or ${hadName})`)},
    ${nameOf(hasName)}, ${nameOf(hadName)}, nullif(${facility}, ''))`;
}

/** Whether the office has named a dump that is none of the listed sites. */
export function hasTypedDump(db: Db, job: JobRow) {
  if (!job.dumpFacility) return false;
  const name = presentDumpName(sql`${job.dumpFacility}`, sql`${dumpSiteIdOf(job)}`);
  return db.get(sql`select 1 from dump_sites where name = ${name}`) === undefined;
}
