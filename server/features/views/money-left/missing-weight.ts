import { and, eq, sql } from 'drizzle-orm';
import { termsOf } from '#shared/rules/money/draft-bill.ts';
import { dumpSiteIdOf } from '#shared/rules/money/dump-cost.ts';
import { DAYS_TO_THE_DUMP } from '#shared/rules/money/match-tickets.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { daysBetween } from '#shared/values/dates.ts';
import { isScrapLoad, isTicketMissing } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { isDumpRecord, type JobRow } from '#server/db/schema/jobs.ts';
import { landfillDecisions, landfillOffers } from '#server/db/schema/landfill-statements.ts';
import { findYardDump } from '#server/features/dispatch/yard-dumps/index.ts';
import type { Draft } from '#server/features/money/billing/index.ts';
import type { strayTickets } from '#server/features/money/landfill-statements/index.ts';
import { hauledMaterialId } from '#server/features/work/jobs/index.ts';
import { centsAddedBy } from './job-bills.ts';
import type { Figure, Leak } from './leak.ts';

const RECENT_LOADS = 1000;
const [FEWEST_ALIKE, MOST_ALIKE] = [3, 30];

export type StrayTicket = ReturnType<typeof strayTickets>[number];

/** At a flat price, or as scrap, a load's weight changes no bill. One with no terms at all is listed until it is billed. */
export function lacksWeight({ job, box, account }: Draft) {
  if (!isTicketMissing(job) || isScrapLoad(account)) return false;
  const terms = termsOf(job, box);
  if (!terms) return !job.reconciledAt;
  return terms.includedLbs !== null && Boolean(terms.centsPerExtraTon) && job.billingMethod !== 'no-charge';
}

type Weighed = { size: string | null; materialId: number | null; weightLbs: number };

function recentLoadsBySize(db: Db) {
  const loads = db.all<Weighed>(sql`
    select coalesce((select size from box_stays where end_move_id = jobs.id), jobs.dumpster_size) as size,
      ${hauledMaterialId} as materialId, jobs.weight_lbs as weightLbs
    from jobs indexed by jobs_dump_records left join job_facts on job_facts.job_id = jobs.id
    where ${isDumpRecord} and jobs.weight_lbs > 0 order by jobs.completed_at desc limit ${RECENT_LOADS}`);
  return Map.groupBy(loads, ({ size }) => sizeKey(size));
}

/** A load that waited in the yard reached the scale on the day of its dump. */
export const withDumpDay = (db: Db, job: JobRow) => ({
  ...job,
  dumpDay: job.loadedInYard ? findYardDump(db, job.id)?.dumpDay : null,
});
export type Weightless = ReturnType<typeof withDumpDay>;

export function mayBeLoadOf(job: Weightless, ticket: StrayTicket) {
  const days = daysBetween(job.dumpDay ?? job.serviceDate ?? '', ticket.date);
  const dumpSiteId = dumpSiteIdOf(job) ?? ticket.dumpSiteId;
  return dumpSiteId === ticket.dumpSiteId && days >= 0 && days <= DAYS_TO_THE_DUMP;
}

/** The landfill's weight for a billed job, which waits on its statement for the office's answer. */
const offeredWeight = (db: Db, jobId: number) =>
  db
    .select({ weightLbs: landfillOffers.weightLbs, statementId: landfillDecisions.statementId })
    .from(landfillOffers)
    .innerJoin(landfillDecisions, eq(landfillDecisions.id, landfillOffers.decisionId))
    .where(and(eq(landfillOffers.jobId, jobId), eq(landfillOffers.status, 'waiting')))
    .get();

/**
 * Gives the function that estimates the extra tons which a load's weight would add to its bill. A ticket that may be
 * that load is taken out of `tickets`: it would then be an ordinary cost, and only the extra tons would be lost.
 */
export function weightEstimator(db: Db, tickets: Set<StrayTicket>) {
  let bySize: ReturnType<typeof recentLoadsBySize> | undefined;

  function loadsLike({ job, box }: Draft) {
    const ofSize = (bySize ??= recentLoadsBySize(db)).get(sizeKey(box?.size ?? job.dumpsterSize)) ?? [];
    const materialId = job.loadMaterialId ?? box?.materialId ?? job.materialId;
    const ofMaterial = ofSize.filter((load) => load.materialId === materialId);
    return (ofMaterial.length >= FEWEST_ALIKE ? ofMaterial : ofSize).slice(0, MOST_ALIKE);
  }

  return (draft: Draft): Figure & Pick<Leak, 'ticket'> => {
    if (!termsOf(draft.job, draft.box)) return { cents: null, notes: [{ kind: 'noTonRate' }] };

    const offered = draft.job.reconciledAt ? offeredWeight(db, draft.job.id) : undefined;
    if (offered) {
      const { weightLbs, statementId } = offered;
      const cents = centsAddedBy(draft, { weightLbs });
      return { cents, notes: [{ kind: 'offeredWeight' }], ticket: { statementId, number: null } };
    }

    const load = withDumpDay(db, draft.job);
    const [ticket] = [...tickets]
      .filter((each) => each.weightLbs && !each.isDisputed && mayBeLoadOf(load, each))
      .toSorted((one, other) => one.date.localeCompare(other.date));
    if (ticket) {
      tickets.delete(ticket);
      const { statementId, ticketNumber: number, date: day, weightLbs, cents } = ticket;
      const notes = [{ kind: 'ticketWeight' as const, day, amount: toAmount(cents) }];
      return { cents: centsAddedBy(draft, { weightLbs }), notes, ticket: { statementId, number } };
    }

    const alike = loadsLike(draft);
    if (alike.length < FEWEST_ALIKE) return { cents: null, notes: [{ kind: 'noWeightsKnown' }] };
    // The average of the charges: the average weight may well be within the included tons.
    const cents = alike.reduce((sum, { weightLbs }) => sum + centsAddedBy(draft, { weightLbs }), 0);
    return { cents: Math.round(cents / alike.length), notes: [{ kind: 'usualWeight', count: alike.length }] };
  };
}
