// The bills of jobs that wait: everything that `draftBill` needs is loaded here.
import { eq } from 'drizzle-orm';
import { draftBill, type Account } from '#shared/rules/money/draft-bill.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { reopenedBills } from '#server/db/schema/billing.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';

const selectHauledBoxes = prepared((db) =>
  db
    .select({
      jobId: boxStays.endMoveId,
      boxId: boxStays.boxId,
      size: boxStays.size,
      sinceDay: boxStays.sinceDay,
      terms: jobs.terms,
    })
    .from(boxStays)
    .leftJoin(jobs, eq(jobs.id, boxStays.boxId))
    .where(inJsonList(boxStays.endMoveId, 'jobIds'))
    .prepare(),
);

const selectReopened = prepared((db) =>
  db.select().from(reopenedBills).where(inJsonList(reopenedBills.jobId, 'jobIds')).prepare(),
);

/** Reads for many jobs at once, and gives the function that drafts one of them. */
export function drafterFor(db: Db, rows: JobRow[]) {
  const jobIds = JSON.stringify(rows.map(({ id }) => id));
  const factsOf = chargeFactsFor(db, rows);
  const stays = selectHauledBoxes(db).all({ jobIds });
  const boxes = new Map(stays.map(({ jobId, ...box }) => [jobId, { ...box, enteredByHand: box.boxId < 0 }]));
  const reopenedRows = selectReopened(db).all({ jobIds });
  const reopenedOf = new Map(reopenedRows.map(({ jobId, bill }) => [jobId, bill]));

  return (job: JobRow, billingMethod?: Account['billingMethod']) => {
    const [box, reopened] = [boxes.get(job.id), reopenedOf.get(job.id)];
    const { extras, ...facts } = factsOf(job);
    const account = { ...facts.account, paymentMethod: job.paymentMethod, billingMethod };
    const workedOut = draftBill({ ...job, extras }, box, account);
    const bill = reopened ? draftBill({ ...job, extras, reopened }, box, account) : workedOut;
    return { job, box, reopened, bill, workedOut: workedOut.lines };
  };
}
export type Draft = ReturnType<ReturnType<typeof drafterFor>>;

export const draftOf = (db: Db, job: JobRow, billingMethod?: Account['billingMethod']) =>
  drafterFor(db, [job])(job, billingMethod);
