// A haul that names no material is priced for that of its box, so it is priced again when the box turns out otherwise.
import { and, eq, isNull, sql } from 'drizzle-orm';
import { blankTerms, bookPriceCents, priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import { isPriceTyped } from '#shared/rules/work/job-price.ts';
import type { Context } from '#server/context.ts';
import { jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { boxFor, expectedBoxes, saveJob } from '#server/features/work/jobs/index.ts';

type Box = { boxId: number; customerId: number; materialId: number | null };

// A series keeps what it was sold at. A finished pickup has no price that a driver could have collected.
const mayFollow = and(
  isNull(jobFacts.materialId),
  sql`+jobs.deleted_at is null and +jobs.series_id is null and +jobs.reconciled_at is null
    and +jobs.type in ('pickup', 'dump-and-return', 'relocate')
    and (+jobs.status = 'scheduled' or (+jobs.status = 'completed' and +jobs.type = 'pickup'))`,
);

export function repriceHauls(context: Context, { boxId, customerId, materialId }: Box, formerId: number | null) {
  if (materialId === formerId) return;
  const { db } = context;
  const hauls = selectJobs(db).where(and(eq(jobs.customerId, customerId), mayFollow));
  for (const job of hauls.all()) {
    const box = boxFor(job, expectedBoxes(db, job));
    const size = box?.boxId === boxId && priceBookEntryName(job.type, job.dumpsterSize ?? box.size);
    if (!size) continue;
    const entryFor = (id: number | null) => priceInForce(db, { customerId, siteId: job.siteId, size, materialId: id });
    const entry = entryFor(materialId);
    if (entry?.id === entryFor(formerId)?.id) continue;

    const terms = entry || job.typedTerms ? { ...blankTerms, ...entry?.terms, ...job.typedTerms } : null;
    const priceCents = isPriceTyped(job) ? job.priceCents : terms && bookPriceCents(job.type, terms);
    saveJob(context, job, { terms, priceCents }, { kind: 'price-applied' });
  }
}
