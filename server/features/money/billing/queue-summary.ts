import { and, count, gte, sql, type SQL } from 'drizzle-orm';
import type { QueueFilters, QueueSummary } from '#shared/schemas/money/billing/billing.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { jobTypes, weightRule } from '#shared/values/job-kinds.ts';
import { estimateCents, toAmount } from '#shared/values/money.ts';
import { POUNDS_PER_TON } from '#shared/values/weight.ts';
import type { Context } from '#server/context.ts';
import { awaitsBilling, isLive, jobs } from '#server/db/schema/jobs.ts';
import { inQueue } from './queue.ts';

const RATE_DAYS = 30;

// `chargeLines` of shared/rules/charges.ts once more, in SQL, because a queue of imported history is too long
// to work out job by job. A property test holds the two together.
const term = (name: string) => sql`(iif(stay.box_id > 0, rental.terms, jobs.terms) ->> ${name})`;
const isWeighed = sql`jobs.type in ${jobTypes.filter((type) => weightRule(type) === 'required')}`;
const extraTonsCents = sql`iif(jobs.payment_method in ('rematter', 'scrapright'), 0,
  round(1.0 * max(0, jobs.weight_lbs - ${term('includedLbs')}) * ${term('centsPerExtraTon')} / ${POUNDS_PER_TON}))`;
const daysOnSite = sql`julianday(min(jobs.service_date, coalesce(jobs.ready_date, jobs.service_date))) - julianday(stay.since_day)`;
const extraDaysCents = sql`max(0, ${daysOnSite} - ${term('includedDays')}) * ${term('centsPerExtraDay')}`;
const chargedCents = sql`iif(jobs.status = 'cancelled', jobs.terms ->> 'dryRunFeeCents',
  coalesce(jobs.price_cents, 0) + iif(${isWeighed}, coalesce(${extraTonsCents}, 0) + coalesce(${extraDaysCents}, 0), 0))`;

type SizeSums = { size: string | null; jobs: number; unpriced: number; cents: number };

export function summariseQueue(context: Context, filters: QueueFilters): QueueSummary {
  const sizes = context.db.all<SizeSums>(sql`
    select jobs.dumpster_size as size, count(*) as jobs, total(${chargedCents}) as cents,
      count(*) filter (where jobs.status = 'completed' and jobs.price_cents is null) as unpriced
    from jobs indexed by jobs_awaiting_billing
    left join box_stays as stay on stay.end_move_id = jobs.id
    left join jobs as rental on rental.id = stay.box_id
    where ${inQueue(context, filters)} group by 1`);
  const sum = (read: (size: SizeSums) => number) => sizes.reduce((total, size) => total + read(size), 0);
  const estimated = sum(({ size, unpriced }) => unpriced * estimateCents(size));
  return {
    jobs: sum((size) => size.jobs),
    pendingValue: toAmount(sum((size) => size.cents) + estimated),
    estimated: toAmount(estimated),
    reconciliationRate: reconciliationRate(context),
  };
}

function reconciliationRate({ db, now, timeZone }: Context) {
  const isRecent = gte(jobs.serviceDate, addDays(dayAt(now, timeZone), 1 - RATE_DAYS));
  const countOf = (where?: SQL) => db.select({ jobs: count() }).from(jobs).where(and(isRecent, where)).get()?.jobs ?? 0;
  const waiting = countOf(awaitsBilling);
  const reconciled = countOf(and(isLive, sql`jobs.billed_cents is not null`));
  if (waiting === 0) return 100;
  // 100% would say that nothing waits.
  return Math.min(99, Math.round((100 * reconciled) / (reconciled + waiting)));
}
