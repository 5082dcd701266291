// A job's charges: drafted from its terms until a clerk approves them, and stored from then on.
import { eq, sql } from 'drizzle-orm';
import { toCharges } from '#shared/rules/money/bill-lines.ts';
import { draftBill, type Account, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { chargeLines, fromLineRow, toLineRows } from '#server/db/schema/billing.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';

const selectHauledBoxes = prepared((db) =>
  db
    .select({ jobId: boxStays.endMoveId, boxId: boxStays.boxId, sinceDay: boxStays.sinceDay, terms: jobs.terms })
    .from(boxStays)
    .leftJoin(jobs, eq(jobs.id, boxStays.boxId))
    .where(inJsonList(boxStays.endMoveId, 'jobIds'))
    .prepare(),
);

/** The box that each of these jobs took away or emptied, by the job's id. */
export function hauledBoxes(db: Db, jobIds: number[]) {
  const stays = selectHauledBoxes(db).all({ jobIds: JSON.stringify(jobIds) });
  return new Map(stays.map(({ jobId, boxId, ...box }) => [jobId, { ...box, enteredByHand: boxId < 0 }]));
}

/** What a job comes to by its price and terms, whatever a clerk has made of it. */
export function draftedLines(db: Db, job: JobRow, billingMethod?: Account['billingMethod']) {
  const box = hauledBoxes(db, [job.id]).get(job.id);
  return draftBill(job, box, { paymentMethod: job.paymentMethod, billingMethod }).lines;
}

const selectLines = prepared((db) =>
  db
    .select()
    .from(chargeLines)
    .where(eq(chargeLines.jobId, sql.placeholder('jobId')))
    .orderBy(chargeLines.position)
    .prepare(),
);

/** What a reconciled job was billed. */
export function approvedLines(db: Db, job: JobRow): BillLine[] {
  const lines = selectLines(db).all({ jobId: job.id }).map(fromLineRow);
  return lines.length > 0 ? lines : linesOfSum(job);
}

/** Imported history has a billed amount, but no lines. */
function linesOfSum({ outcome, billedCents, taxCents }: JobRow): BillLine[] {
  if (!billedCents) return [];
  const service: BillLine = { kind: outcome ?? 'base', cents: billedCents - (taxCents ?? 0) };
  return taxCents ? [service, { kind: 'tax', cents: taxCents }] : [service];
}

export function replaceApprovedLines(db: Db, jobId: number, lines: BillLine[]) {
  db.delete(chargeLines).where(eq(chargeLines.jobId, jobId)).run();
  if (lines.length > 0) db.insert(chargeLines).values(toLineRows(jobId, lines)).run();
}

export const chargesOf = (db: Db, job: JobRow) =>
  toCharges(job.reconciledAt ? approvedLines(db, job) : draftedLines(db, job));
