import { eq } from 'drizzle-orm';
import { chargeLines, withTotal } from '#shared/rules/money/draft-bill.ts';
import type { Charges } from '#shared/schemas/money/billing/charges.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { prepareWide } from '#server/db/wide-select.ts';

const staysEndedBy = prepared((db) =>
  prepareWide(
    db
      .select({ jobId: boxStays.endMoveId, boxId: boxStays.boxId, sinceDay: boxStays.sinceDay, terms: jobs.terms })
      .from(boxStays)
      .leftJoin(jobs, eq(jobs.id, boxStays.boxId))
      .where(inJsonList(boxStays.endMoveId, 'jobIds')),
  ),
);

/** Looks up the boxes that these jobs hauled in one query, and gives the function that works out each job's charges. */
export function chargesAmong(db: Db, jobIds: number[]) {
  const stays = staysEndedBy(db).all({ jobIds: JSON.stringify(jobIds) });
  const stayByJob = new Map(stays.map((stay) => [stay.jobId, stay]));
  return (job: JobRow): Charges => {
    const stay = stayByJob.get(job.id);
    // A box that was entered by hand had no booking, so it has no terms of its own.
    const box = stay && { sinceDay: stay.sinceDay, terms: stay.boxId < 0 ? job.terms : stay.terms };
    return withTotal(chargeLines(job, box));
  };
}

/** What a job comes to by its price and terms, whatever a clerk has made of it. */
export const chargesFor = ({ db }: Pick<Context, 'db'>, job: JobRow) => chargesAmong(db, [job.id])(job);
