// A job's charges: drafted from its terms until a clerk approves them, and stored from then on.
import { eq, sql } from 'drizzle-orm';
import { toCharges } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { chargeLines, fromLineRow, toLineRows } from '#server/db/schema/billing.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { draftOf } from './drafts.ts';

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

export const billLinesOf = (db: Db, job: JobRow) =>
  job.reconciledAt ? approvedLines(db, job) : draftOf(db, job).bill.lines;

export const chargesOf = (db: Db, job: JobRow) => toCharges(billLinesOf(db, job));
