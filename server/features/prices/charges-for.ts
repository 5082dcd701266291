import { eq, sql } from 'drizzle-orm';
import { chargeLines, withTotal, type HauledBox } from '#shared/rules/charges.ts';
import type { Charges } from '#shared/schemas/charges.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';

const stayEndedBy = prepared((db) =>
  db
    .select({ boxId: boxStays.boxId, sinceDay: boxStays.sinceDay, terms: jobs.terms })
    .from(boxStays)
    .leftJoin(jobs, eq(jobs.id, boxStays.boxId))
    .where(eq(boxStays.endMoveId, sql.placeholder('jobId')))
    .prepare(),
);

function hauledBox(db: Db, job: JobRow): HauledBox | undefined {
  const stay = stayEndedBy(db).get({ jobId: job.id });
  // A box that was entered by hand had no booking, so it has no terms of its own.
  return stay && { sinceDay: stay.sinceDay, terms: stay.boxId < 0 ? job.terms : stay.terms };
}

/** What a job comes to by its price and terms, whatever a clerk has made of it. */
export function chargesFor({ db }: Pick<Context, 'db'>, job: JobRow): Charges {
  return withTotal(chargeLines(job, hauledBox(db, job)));
}
