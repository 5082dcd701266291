// When a truck was at a site, and the rentals that those visits make up.
import { and, eq, getTableColumns, isNull, or, sql } from 'drizzle-orm';
import { dumpSteps } from '#shared/rules/views/photo-places.ts';
import type { ClaimQuery } from '#shared/schemas/dispatch/proof.ts';
import { dayAt, earliestOf, latestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { among } from '#server/db/in-json-list.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { signatures } from '#server/db/schema/signatures.ts';

export type Days = { from: string; to: string };
export type Visit = Days & { jobId: number; followUpOfJobId: number | null; at: string };

const photoTime = (end: 'min' | 'max') => sql<string | null>`(select ${sql.raw(end)}(taken_at) from photos
  where photos.job_id = jobs.id and step not in ${among(dumpSteps)})`;

/** The jobs that were finished or photographed there. One that was only started may not have left the yard. */
export function visitsTo({ db, timeZone }: Context, site: SiteRow): Visit[] {
  const { id, followUpOfJobId, completedAt, cancelledAt, outcome } = getTableColumns(jobs);
  return db
    .select({ id, followUpOfJobId, completedAt, cancelledAt, outcome, first: photoTime('min'), last: photoTime('max') })
    .from(jobs)
    .where(and(or(eq(jobs.siteId, site.id), eq(jobs.destinationSiteId, site.id)), isNull(jobs.deletedAt)))
    .all()
    .flatMap(({ first, last, ...job }) => {
      const finishedAt = job.completedAt ?? (job.outcome && job.cancelledAt);
      const times = [first, last, finishedAt].filter((time) => time !== null).toSorted();
      const [at, until] = [times[0], times.at(-1)];
      if (!at || !until) return [];
      const days = { from: dayAt(at, timeZone), to: dayAt(until, timeZone) };
      return { jobId: job.id, followUpOfJobId: job.followUpOfJobId, at, ...days };
    });
}

/**
 * Each unbroken run of days with a box or a truck there, oldest first.
 * A dry run goes with the trip that followed it, and a signature with its job.
 */
function rentalsAt({ db, now, timeZone }: Context, site: SiteRow, visits: Visit[]) {
  const stays = db
    .select({ from: boxStays.startedAt, to: boxStays.endedAt })
    .from(boxStays)
    .where(and(eq(boxStays.customerId, site.customerId), eq(boxStays.siteId, site.id)))
    .all()
    .map(({ from, to }) => ({ from: dayAt(from, timeZone), to: dayAt(to ?? now, timeZone) }));
  const byId = new Map(visits.map((visit) => [visit.jobId, visit]));
  const retries = visits.flatMap(({ followUpOfJobId, to }) => {
    const dryRun = byId.get(followUpOfJobId ?? 0);
    return dryRun ? { from: dryRun.from, to } : [];
  });
  const signings = db
    .select({ at: signatures.signedAt, jobId: signatures.jobId })
    .from(signatures)
    .where(eq(signatures.siteId, site.id))
    .all()
    .map(({ at, jobId }) => {
      const day = dayAt(at, timeZone);
      const { from = day, to = day } = byId.get(jobId ?? 0) ?? {};
      return { from: earliestOf(from, day), to: latestOf(to, day) };
    });

  const rentals: Days[] = [];
  const spans = [...stays, ...visits, ...retries, ...signings].filter(({ from, to }) => from <= to);
  for (const { from, to } of spans.toSorted((first, second) => first.from.localeCompare(second.from))) {
    const last = rentals.at(-1);
    if (!last || from > last.to) rentals.push({ from, to });
    else if (to > last.to) last.to = to;
  }
  return rentals;
}

/** Undefined at a site where nothing has happened. */
export function periodAsked(context: Context, site: SiteRow, visits: Visit[], query: ClaimQuery): Days | undefined {
  if (query.from && query.to) return { from: query.from, to: query.to };
  const rentals = rentalsAt(context, site, visits);
  const [first, latest] = [rentals[0], rentals.at(-1)];
  if (!first || !latest) return undefined;
  if (query.from ?? query.to) return { from: query.from ?? first.from, to: query.to ?? latest.to };
  const visit = visits.find(({ jobId }) => jobId === query.jobId);
  return rentals.find(({ to }) => visit && visit.from <= to) ?? latest;
}
