import { toChargeLine } from '#shared/rules/money/bill-lines.ts';
import { draftBill, termsOf, type BilledJob, type HauledBox } from '#shared/rules/money/draft-bill.ts';
import { termsOn, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import { toTermsRecord } from '#shared/rules/work/job-terms.ts';
import type { Quote } from '#shared/schemas/money/quotes.ts';
import { dayOf } from '#shared/values/dates.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { daysOffAt } from '#server/db/days-off.ts';
import { boxFor, expectedBoxes, findJob } from '#server/features/work/jobs/index.ts';
import type { QuotedJob } from './unsaved-job.ts';

const shown = (terms: RentalTerms | null) => terms && toTermsRecord(terms);

/** The terms that go with a quote. An exchange has two sets: those of the box that it leaves, and of the one it hauls. */
export function quotedTerms(db: Db, job: QuotedJob, booked: BilledJob): Pick<Quote, 'included' | 'haul'> {
  const serviceDate = job.serviceDate ?? dayOf(job.scheduledAt);
  const box = hauledBox(db, job, serviceDate);
  const rental = job.type === 'exchange' ? job.terms : termsOf(booked, box);
  // A dry run is charged at the job's own fee, whatever its box was rented on.
  const included = shown(rental && { ...rental, dryRunFeeCents: job.terms?.dryRunFeeCents ?? null });
  if (!box) return { included, haul: null };

  const line = draftBill({ ...booked, serviceDate }, box, {}).lines.find(({ kind }) => kind === 'extra-days');
  const extraDays = line ? toChargeLine(line) : null;
  return { included, haul: { sinceDay: box.sinceDay, included: shown(termsOf(booked, box)), extraDays } };
}

/** The box that the job is expected to take to the dump. */
function hauledBox(db: Db, job: QuotedJob, day: string): HauledBox | undefined {
  if (!takesABox(job.type) || weightRule(job.type) !== 'required') return undefined;
  const box = boxFor(job, expectedBoxes(db, job));
  if (!box) return undefined;
  const delivery = findJob(db, box.boxId);
  const daysOff = daysOffAt(db, job.customerId ?? 0, box);
  return { sinceDay: box.sinceDay, terms: termsOn(delivery ?? {}, day), enteredByHand: box.boxId < 0, daysOff };
}
