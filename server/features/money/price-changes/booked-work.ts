// Finds the booked work that some entries of the price book would change from a day of service on. It writes nothing.
import { and, eq, gte, isNull, or } from 'drizzle-orm';
import { areSameTerms, laterTermsFrom, overageTerms } from '#shared/rules/records/price-changes.ts';
import { blankTerms, bookPriceCents, termsOn, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { isPriceTyped } from '#shared/rules/work/job-price.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { isLive, jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import type { PriceRow } from '#server/db/schema/prices.ts';
import { series, type SeriesRow, type SeriesTemplate } from '#server/db/schema/series.ts';
import { factsOfJob, selectJobs, wholeJob } from '#server/db/select-jobs.ts';
import {
  hasTypedPrice,
  pricingOn,
  templateFrom,
  templateWithTerms,
  workOn,
} from '#server/features/dispatch/series/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { priceFor, type JobColumns } from '#server/features/work/jobs/index.ts';

/** `before` and `after` are for the reader: their price is the one that is charged. */
type Change = { customerId: number | null; size: string; before: RentalTerms; after: RentalTerms };
export type JobChange = Change & { job: JobRow; columns: JobColumns };
export type SeriesChange = Change & { row: SeriesRow; template: SeriesTemplate };
export type BookedWork = { jobs: JobChange[]; boxes: JobChange[]; series: SeriesChange[]; typedPrices: number };

/** Gives back an entry only if it is one of those that are being applied. */
type IfApplied = (entry: PriceRow | undefined) => PriceRow | undefined;

export function findBookedWork(context: Context, entries: PriceRow[], from: string): BookedWork {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ifApplied: IfApplied = (entry) => entry && byId.get(entry.id);
  const running = context.db
    .select()
    .from(series)
    .where(or(isNull(series.endDate), gte(series.endDate, from)))
    .all()
    .map((row) => ({ ...row, template: templateWithTerms(context.db, row) }));

  return {
    ...jobChanges(context, ifApplied, from, new Map(running.map(({ id, template }) => [id, template]))),
    boxes: boxChanges(context, ifApplied, from),
    series: running.flatMap((row) => seriesChange(context, ifApplied, from, row) ?? []),
  };
}

type Sold = { type: JobType; terms?: RentalTerms | null; typedTerms?: Partial<RentalTerms> | null };

/** A price that stays keeps its old book price beside it, so that it still counts as typed if the book catches up. */
function appliedTerms(book: RentalTerms, { type, terms, typedTerms }: Sold, keepsPrice: boolean) {
  const priceCents = keepsPrice || type === 'pickup' ? (terms?.priceCents ?? null) : book.priceCents;
  return { ...book, ...typedTerms, priceCents };
}

const charging = (terms: RentalTerms | null | undefined, priceCents: number | null = null) => ({
  ...(terms ?? blankTerms),
  priceCents,
});

/** A job that is under way is left alone: its driver may have collected already. */
function jobChanges(context: Context, ifApplied: IfApplied, from: string, templates: Map<number, SeriesTemplate>) {
  const found = { jobs: [] as JobChange[], typedPrices: 0 };
  const isWaiting = and(isLive, eq(jobs.status, 'scheduled'), gte(jobs.scheduledAt, from));
  for (const job of selectJobs(context.db).where(isWaiting).orderBy(jobs.scheduledAt, jobs.id).all()) {
    const entry = ifApplied(priceFor(context, job));
    if (!entry) continue;
    const isTyped = hasOwnPrice(job, templates.get(job.seriesId ?? 0));
    if (isTyped) found.typedPrices++;

    const keepsPrice = isTyped || entry.terms.priceCents === null;
    const terms = appliedTerms(entry.terms, job, keepsPrice);
    const priceCents = keepsPrice ? job.priceCents : bookPriceCents(job.type, terms);
    const [before, after] = [charging(job.terms, job.priceCents), charging(terms, priceCents)];
    if (areSameTerms(before, after)) continue;
    found.jobs.push({
      job,
      columns: { terms, priceCents },
      customerId: job.customerId,
      size: entry.size,
      before,
      after,
    });
  }
  return found;
}

/** A visit at its series' price goes with the series, whatever the book said on the day that it was made. */
function hasOwnPrice(job: JobRow, template: SeriesTemplate | undefined) {
  const isAtSeriesPrice = template && pricingOn(template, dayOf(job.scheduledAt)).priceCents === job.priceCents;
  return isAtSeriesPrice ? hasTypedPrice(template) : isPriceTyped(job);
}

/** A box that was entered by hand has no terms: those of the job that hauls it count. */
function boxChanges({ db, timeZone }: Context, ifApplied: IfApplied, firstDay: string) {
  const standing = db
    .select({ stay: boxStays, job: wholeJob })
    .from(boxStays)
    .innerJoin(jobs, eq(jobs.id, boxStays.boxId))
    .leftJoin(jobFacts, factsOfJob)
    .where(isStanding)
    .all();

  return standing.flatMap(({ stay, job }): JobChange | [] => {
    const { customerId, siteId, size } = stay;
    const entry = size && ifApplied(priceInForce(db, { customerId, siteId, size, materialId: job.materialId }));
    if (!entry) return [];

    // The bill of a haul that has already emptied this box must stay as it is.
    const sinceLastHaul = stay.startMoveId === stay.boxId ? firstDay : addDays(dayAt(stay.startedAt, timeZone), 1);
    const from = sinceLastHaul > firstDay ? sinceLastHaul : firstDay;
    const before = termsOn(job, from) ?? blankTerms;
    const after = { ...before, ...overageTerms(entry.terms), ...job.typedTerms };
    const laterTerms = laterTermsFrom(job, from, after);
    return laterTerms ? { job, columns: { laterTerms }, customerId, size: entry.size, before, after } : [];
  });
}

function seriesChange(context: Context, ifApplied: IfApplied, from: string, row: SeriesRow): SeriesChange | undefined {
  const entry = ifApplied(priceFor(context, workOn(context.db, row, from)));
  if (!entry) return undefined;
  const keepsPrice = hasTypedPrice(row.template) || entry.terms.priceCents === null;
  const sold = { ...row.template, terms: termsOn(row.template, from) };
  const template = templateFrom(row.template, from, appliedTerms(entry.terms, sold, keepsPrice));
  if (!template) return undefined;

  const [was, is] = [pricingOn(row.template, from), pricingOn(template, from)];
  const [before, after] = [charging(was.terms, was.priceCents), charging(is.terms, is.priceCents)];
  return { row, template, customerId: row.customerId, size: entry.size, before, after };
}
