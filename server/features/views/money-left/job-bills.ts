// Jobs with what the rules make of them.
import { and, not, sql, type SQL } from 'drizzle-orm';
import { chargeable, workedOutLines, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { among } from '#server/db/in-json-list.ts';
import { isHistory, isLive, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { drafterFor, type Draft } from '#server/features/money/billing/index.ts';
import { chargeFactsFor, jobIdBatches } from '#server/features/work/jobs/index.ts';

/** History is the old system's business. */
export const isNotHistory = not(isHistory);

export const hasIdIn = (ids: number[]) => sql`jobs.id in ${among(ids)}`;

/** A batch at a time, so that a long period needs no more memory than a short one. */
export function* draftsWhere(db: Db, where: SQL | undefined): Generator<Draft> {
  for (const ids of jobIdBatches(db, and(isLive, where), [jobs.serviceDate, jobs.id])) {
    const rows = selectJobs(db).where(hasIdIn(ids)).all();
    const [draftOf, factsOf] = [drafterFor(db, ids), chargeFactsFor(db, rows)];
    for (const row of rows) yield draftOf(row, factsOf(row), row.billingMethod);
  }
}

/** What the rules charge for a job before tax, whatever a clerk has made of it. `changes` asks what if. */
export const linesByRule = ({ job, box, account }: Draft, changes?: Partial<JobRow>) =>
  chargeable(workedOutLines({ ...job, ...changes }, box), account);

export const billedSalesCents = ({ billedCents, taxCents }: JobRow) => (billedCents ?? 0) - (taxCents ?? 0);

export const withoutTax = (lines: BillLine[]) => lines.filter(({ kind }) => kind !== 'tax');

export const isOverage = ({ kind }: BillLine) => kind === 'extra-tons' || kind === 'extra-days';

/** How much more the rules would charge after a change. */
export const centsAddedBy = (draft: Draft, changes: Partial<JobRow>) =>
  totalCents(linesByRule(draft, changes)) - totalCents(linesByRule(draft));
