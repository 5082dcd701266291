// Finds the booked work that some entries of the price book would change from a day of service on. It writes nothing.
import { and, eq, gte, isNull, or } from 'drizzle-orm';
import { areSameTerms, changedFrom, overageTerms, type NewTerms } from '#shared/rules/records/price-changes.ts';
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
import { hasTypedPrice, pricingOn, templateWithTerms, workOn } from '#server/features/dispatch/series/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { priceFor, type JobColumns } from '#server/features/work/jobs/index.ts';

/** `before` and `after` are for the reader: their price is the one that is charged. */
type Change = { customerId: number | null; size: string; before: RentalTerms; after: RentalTerms };
export type JobChange = Change & { job: JobRow; columns: JobColumns };
export type SeriesChange = Change & { row: SeriesRow; template: SeriesTemplate };
export type BookedWork = { jobs: JobChange[]; boxes: JobChange[]; series: SeriesChange[]; typedPrices: number };

type AppliedEntry = PriceRow & { newTerms: NewTerms };

/** Gives back an entry only if it is one of those that are being applied. */
type IfApplied = (entry: PriceRow | undefined) => AppliedEntry | undefined;

export function findBookedWork(context: Context, entries: AppliedEntry[], from: string): BookedWork {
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
function appliedTerms(offered: RentalTerms, { type, terms, typedTerms }: Sold, keepsPrice: boolean) {
  const priceCents = keepsPrice || type === 'pickup' ? (terms?.priceCents ?? null) : offered.priceCents;
  return { ...offered, ...typedTerms, priceCents };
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
    const before = charging(job.terms, job.priceCents);
    const offered = entry.newTerms(before);
    const isTyped = hasOwnPrice(job, templates.get(job.seriesId ?? 0));
    if (isTyped && offered.priceCents !== job.priceCents) found.typedPrices++;

    const keepsPrice = isTyped || offered.priceCents === null;
    const terms = appliedTerms(offered, job, keepsPrice);
    const priceCents = keepsPrice ? job.priceCents : bookPriceCents(job.type, terms);
    const after = charging(terms, priceCents);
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
    const newTerms: NewTerms = (sold) => ({ ...sold, ...overageTerms(entry.newTerms(sold)), ...job.typedTerms });
    const laterTerms = changedFrom(job, from, newTerms);
    if (!laterTerms) return [];
    const before = termsOn(job, from) ?? blankTerms;
    return { job, columns: { laterTerms }, customerId, size: entry.size, before, after: newTerms(before) };
  });
}

function seriesChange(context: Context, ifApplied: IfApplied, from: string, row: SeriesRow): SeriesChange | undefined {
  const entry = ifApplied(priceFor(context, workOn(context.db, row, from)));
  if (!entry) return undefined;
  const template = templateFrom(row.template, from, (terms) => {
    const offered = entry.newTerms(terms);
    const keepsPrice = hasTypedPrice(row.template) || offered.priceCents === null;
    return appliedTerms(offered, { ...row.template, terms }, keepsPrice);
  });
  if (!template) return undefined;

  const [was, is] = [pricingOn(row.template, from), pricingOn(template, from)];
  const [before, after] = [charging(was.terms, was.priceCents), charging(is.terms, is.priceCents)];
  return { row, template, customerId: row.customerId, size: entry.size, before, after };
}

/** The template that gives visits new terms from a day on. Undefined when they have those already. */
function templateFrom(template: SeriesTemplate, from: string, newTerms: NewTerms): SeriesTemplate | undefined {
  if (template.jobPrice === undefined) {
    const terms = newTerms(blankTerms);
    const jobPrice = bookPriceCents(template.type, terms);
    return terms.priceCents === null ? undefined : { ...template, jobPrice, terms };
  }
  const laterTerms = changedFrom(template, from, newTerms);
  const stopped = Object.entries(template.stoppedPrices ?? {}).filter(
    ([day, cents]) => day < from || cents !== pricingOn(template, day).priceCents,
  );
  return laterTerms && { ...template, laterTerms, stoppedPrices: Object.fromEntries(stopped) };
}
