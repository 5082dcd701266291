// A series keeps the price and terms that it was sold at, as a job does. Until it has a price, each visit asks the book.
import { blankTerms, bookPriceCents, termsOn, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { isPriceTyped, pricedAs } from '#shared/rules/work/job-price.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow, SeriesTemplate } from '#server/db/schema/series.ts';
import { priceFor } from '#server/features/work/jobs/index.ts';
import { placesOf, withoutStoppedPrices } from './template.ts';
import { dayOfVisit, visitsOf } from './visits.ts';

export const hasTypedPrice = ({ type, jobPrice, terms }: SeriesTemplate) =>
  jobPrice !== undefined && isPriceTyped({ type, priceCents: jobPrice, terms: terms ?? null, importId: null });

/** The price and terms of a day's visit. What is undefined comes from the book. */
export function pricingOn(template: SeriesTemplate, day: string) {
  const { type, jobPrice, typedTerms } = template;
  const terms = termsOn(template, day);
  if (!terms || jobPrice === undefined) return { priceCents: jobPrice, terms: undefined };
  const priceCents = hasTypedPrice(template) ? jobPrice : bookPriceCents(type, terms);
  return { priceCents, terms: { ...terms, ...typedTerms } };
}

/** What a series books on a day, as far as the price book tells work apart. */
export function workOn(db: Db, row: SeriesRow, day: string) {
  const { type, dumpsterSize, materialId, time } = row.template;
  const { siteId } = placesOf(db, row);
  return { type, dumpsterSize, materialId, customerId: row.customerId, siteId, scheduledAt: `${day}T${time}` };
}

/**
 * The template, with its terms. A series from 1.0.0, or from before the book had its size, stored only a price. The
 * visit that was first sold at that price shows whether it was typed, and the latest has the terms that it now goes by.
 * `seen` is a visit as it was before the edit that is being saved.
 */
export function templateWithTerms(db: Db, { id, customerId, template }: SeriesRow, seen?: JobRow): SeriesTemplate {
  if (template.terms || template.jobPrice === undefined) return template;
  const work = pricedAs({ ...template, customerId });
  const sold = visitsOf(db, id)
    .map((visit) => (visit.id === seen?.id ? seen : visit))
    .filter((visit) => visit.priceCents === template.jobPrice && !visit.typedTerms)
    .filter((visit) => pricedAs({ ...visit, dumpsterSize: template.dumpsterSize && visit.dumpsterSize }) === work)
    .toSorted((first, second) => first.id - second.id);
  const terms = sold.at(-1)?.terms;
  return terms ? { ...template, terms: { ...terms, priceCents: sold[0]?.terms?.priceCents ?? null } } : template;
}

function withOnEveryDay(template: SeriesTemplate, changes: Partial<RentalTerms>): SeriesTemplate {
  const laterTerms = template.laterTerms?.map(({ from, terms }) => ({ from, terms: { ...terms, ...changes } }));
  return { ...template, terms: template.terms && { ...template.terms, ...changes }, laterTerms };
}

/** The edited series' template, priced as `job` was by the same edit. `newPrice` is one that the edit typed. */
export function repricedTemplate(
  context: Context,
  { before, edited }: Record<'before' | 'edited', SeriesRow>,
  job: JobRow,
  newPrice: SeriesTemplate['jobPrice'],
) {
  const workOf = (row: SeriesRow) => ({ ...workOn(context.db, row, dayOfVisit(job)), id: job.id });
  const [was, work] = [workOf(before), workOf(edited)];
  const entry = priceFor(context, work);
  let { template } = edited;

  if (pricedAs(was) !== pricedAs(work) || entry?.id !== priceFor(context, was)?.id) {
    const bookPrice = (entry && bookPriceCents(work.type, entry.terms)) ?? undefined;
    const jobPrice = hasTypedPrice(before.template) ? template.jobPrice : bookPrice;
    template = { ...withoutStoppedPrices(template), jobPrice, terms: entry?.terms, laterTerms: undefined };
  } else {
    const isReleased = (term: string) =>
      term in (before.template.typedTerms ?? {}) && !(term in (template.typedTerms ?? {}));
    const released = Object.entries(entry?.terms ?? blankTerms).filter(([term]) => isReleased(term));
    template = withOnEveryDay(template, Object.fromEntries(released));
  }

  if (newPrice === undefined) return template;
  // With the job's own book price beside it, the new price counts as typed exactly when it does on the job.
  const priceCents = job.terms?.priceCents ?? null;
  return withOnEveryDay({ ...withoutStoppedPrices(template), jobPrice: newPrice }, { priceCents });
}
