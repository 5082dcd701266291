// The bills of jobs that wait: everything that `draftBill` needs is loaded here.
import { hash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { draftBill, workedOutLines, type Account } from '#shared/rules/money/draft-bill.ts';
import { readDaysOff } from '#shared/rules/money/extra-days.ts';
import { termsOn } from '#shared/rules/records/rental-terms.ts';
import { dayOf } from '#shared/values/dates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { daysOffOf } from '#server/db/days-off.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { reopenedBills } from '#server/db/schema/billing.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { daysLeftOffBy } from '#server/features/money/rents/index.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';

const selectHauledBoxes = prepared((db) =>
  db
    .select({
      jobId: boxStays.endMoveId,
      boxId: boxStays.boxId,
      size: boxStays.size,
      sinceDay: boxStays.sinceDay,
      terms: jobs.terms,
      laterTerms: jobFacts.laterTerms,
      materialId: jobFacts.materialId,
      daysOff: daysOffOf('box_stays'),
    })
    .from(boxStays)
    .leftJoin(jobs, eq(jobs.id, boxStays.boxId))
    .leftJoin(jobFacts, eq(jobFacts.jobId, boxStays.boxId))
    .where(inJsonList(boxStays.endMoveId, 'jobIds'))
    .prepare(),
);

const selectReopened = prepared((db) =>
  db.select().from(reopenedBills).where(inJsonList(reopenedBills.jobId, 'jobIds')).prepare(),
);

type ChargeFacts = ReturnType<ReturnType<typeof chargeFactsFor>>;

/** Reads for many jobs at once, and gives the function that drafts one of them. */
export function drafterFor(db: Db, ids: number[]) {
  const jobIds = JSON.stringify(ids);
  const stays = new Map(
    selectHauledBoxes(db)
      .all({ jobIds })
      .map((stay) => [stay.jobId, stay]),
  );
  const reopenedRows = selectReopened(db).all({ jobIds });
  const reopenedOf = new Map(reopenedRows.map(({ jobId, bill }) => [jobId, bill]));

  return (row: JobRow, facts: ChargeFacts, billingMethod?: Account['billingMethod']) => {
    const job = { ...row, extras: facts.extras, reopened: reopenedOf.get(row.id) };
    const stay = stays.get(row.id);
    const day = row.serviceDate ?? dayOf(row.scheduledAt);
    const daysOff = (row.reconciledAt ? daysLeftOffBy(db, row.id) : undefined) ?? readDaysOff(stay?.daysOff ?? null);
    const box = stay && { enteredByHand: stay.boxId < 0, ...stay, terms: termsOn(stay, day), daysOff };
    const account = { paymentMethod: row.paymentMethod, billingMethod, ...facts.account };
    return { job, box, account, bill: draftBill(job, box, account) };
  };
}
export type Draft = ReturnType<ReturnType<typeof drafterFor>>;

export const draftOf = (db: Db, job: JobRow, billingMethod?: Account['billingMethod']) =>
  drafterFor(db, [job.id])(job, chargeFactsFor(db, [job])(job), billingMethod);

/** A rate, an exemption or a box's terms can change a bill and leave the job's version as it was. */
export function stampOf({ job, box, account }: Draft) {
  const rates = account.taxes.map(({ taxId, percent, kinds }) => [taxId, percent, kinds]);
  const basis = [workedOutLines(job, box), job.fees, job.waivedFeeIds, account.isTaxExempt ? [] : rates];
  return hash('sha1', JSON.stringify(basis), 'base64url');
}
