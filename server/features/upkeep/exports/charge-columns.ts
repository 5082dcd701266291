import { and, eq, sql } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { totalCents } from '#shared/rules/money/draft-bill.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { toAmount } from '#shared/values/money.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { chargeLines } from '#server/db/schema/billing.ts';
import { billLinesOf } from '#server/features/money/billing/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import type { CsvColumn } from '#server/http/csv.ts';

type Sums = Partial<Record<'fees' | 'tax' | 'total', string | null>>;

const selectBilledFees = prepared((db) =>
  db
    .select({ cents: chargeLines.amountCents })
    .from(chargeLines)
    .where(and(eq(chargeLines.jobId, sql.placeholder('id')), eq(chargeLines.kind, 'fee')))
    .prepare(),
);

/** Most of an export is billed history, whose sums are at hand without reading each job again. */
const billedSums = (db: Db, { id, taxAmount, billedAmount }: Job): Sums => ({
  fees: toAmount(
    selectBilledFees(db)
      .all({ id })
      .reduce((sum, { cents }) => sum + cents, 0),
  ),
  tax: taxAmount ?? toAmount(0),
  total: billedAmount,
});

/** Blank for a job that has no charge. */
function draftedSums(db: Db, { id }: Job): Sums {
  const row = findJob(db, id);
  const lines = row ? billLinesOf(db, row) : [];
  if (lines.length === 0) return {};
  const sumOf = (kind: 'fee' | 'tax') => toAmount(totalCents(lines.filter((line) => line.kind === kind)));
  return { fees: sumOf('fee'), tax: sumOf('tax'), total: toAmount(totalCents(lines)) };
}

/** As billed or, until then, as the job would be billed now. */
export function chargeColumns(db: Db, t: TFunction): CsvColumn<Job>[] {
  const known = new WeakMap<Job, Sums>();
  function sumsOf(job: Job) {
    const sums = known.get(job) ?? (job.isReconciled ? billedSums(db, job) : draftedSums(db, job));
    known.set(job, sums);
    return sums;
  }
  return [
    { heading: t('imports.fields.fees'), value: (job) => sumsOf(job).fees },
    { heading: t('exports.headings.salesTax'), value: (job) => sumsOf(job).tax },
    { heading: t('exports.headings.jobTotal'), value: (job) => sumsOf(job).total },
  ];
}
