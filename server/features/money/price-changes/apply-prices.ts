import type { ApplyInput, Reach, ReachedWork } from '#shared/schemas/money/price-changes.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { saveSeries } from '#server/features/dispatch/series/index.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { requirePrice, showTerms } from '#server/features/records/prices/index.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { findBookedWork, type BookedWork } from './booked-work.ts';

const LISTED_WORK = 100;

export function workOnPrice(context: Context, { from, ...named }: ApplyInput) {
  const entry = requirePrice(context.db, named);
  return findBookedWork(context, [{ ...entry, newTerms: () => entry.terms }], from);
}

export function applyTo(context: Context, work: BookedWork) {
  context.hooks.job.savingMany(context.db, () => {
    for (const { job, columns } of [...work.jobs, ...work.boxes]) {
      saveJob(context, job, columns, { kind: 'price-applied' });
    }
  });
  for (const { row, template } of work.series) saveSeries(context, row, { template });
  return work;
}

export function showReach(db: Db, { jobs, boxes, series, typedPrices }: BookedWork): Reach {
  const seriesIds = new Set(series.map(({ row }) => row.id));
  const singleJobs = jobs.filter(({ job }) => !seriesIds.has(job.seriesId ?? 0));
  const listed = [
    ...series.map((change) => ({ ...change, kind: 'series' as const, jobId: null })),
    ...singleJobs.map((change) => ({ ...change, kind: 'job' as const, jobId: change.job.id })),
    ...boxes.map((change) => ({ ...change, kind: 'box' as const, jobId: change.job.id })),
  ];
  const work = listed.slice(0, LISTED_WORK).map(({ kind, jobId, customerId, size, before, after }): ReachedWork => {
    const customerName = (customerId && findCustomer(db, customerId)?.name) || null;
    return { kind, jobId, customerName, size, before: showTerms(before), after: showTerms(after) };
  });
  return { jobs: jobs.length, boxes: boxes.length, series: series.length, typedPrices, work, workCount: listed.length };
}
