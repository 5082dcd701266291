import { and, between, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { ClaimQuery, ClaimSummary } from '#shared/schemas/dispatch/proof.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { signatures } from '#server/db/schema/signatures.ts';
import { findSignatures, takenOnJob } from '#server/features/dispatch/proof/index.ts';
import { siteOrHeir } from '#server/features/records/customers/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { photosAt, type SitePhoto } from './site-photos.ts';
import { periodAsked, visitsTo, type Days, type Visit } from './visits.ts';

type Signed = ReturnType<typeof findSignatures>[number];

/** A signature has no `job` when its job was deleted, lost or sent elsewhere. A visit with no photo is an entry too. */
export type Entry = { at: string; job?: JobRow } & (
  | { kind: 'photo'; photo: SitePhoto }
  | { kind: 'signature'; signed: Signed }
  | { kind: 'no-photos' }
);

/** `entries` are in order of time, and null when there are too many. */
type Claim = { site: SiteRow; days?: Days; entries: Entry[] | null };

export function readClaim(context: Context, siteId: number, query: ClaimQuery): Claim {
  const site = siteOrHeir(context.db, siteId);
  if (!site) throw new AppError('site_not_found');
  const visits = visitsTo(context, site);
  const days = periodAsked(context, site, visits, query);
  if (!days) return { site, entries: [] };

  const entries: Entry[] = [];
  // It stops at the limit, so that a refusal never waits for years of photos to be read.
  for (const entry of entriesOf(context, site, visits, days)) {
    if (entries.push(entry) > limits.claimEntries) return { site, days, entries: null };
  }
  return { site, days, entries: entries.toSorted((first, second) => first.at.localeCompare(second.at)) };
}

function* entriesOf({ db, timeZone }: Context, site: SiteRow, visits: Visit[], { from, to }: Days): Generator<Entry> {
  const isInPeriod = (at: string) => dayAt(at, timeZone) >= from && dayAt(at, timeZone) <= to;
  const signedOnVisits = new Set<number>();

  for (const visit of visits.filter((each) => each.from <= to && each.to >= from)) {
    const job = findJob(db, visit.jobId);
    if (!job) continue;
    const photos = photosAt(db, job, site.id);
    // A box on its way here has not been here until the relocation is done.
    const hasBeenThere = job.siteId === site.id || job.completedAt !== null;
    if (photos.length === 0 && hasBeenThere) yield { kind: 'no-photos', at: visit.at, job };
    for (const photo of photos) if (isInPeriod(photo.takenAt)) yield { kind: 'photo', at: photo.takenAt, job, photo };
    for (const signed of takenOnJob(db, job)) {
      if (!signed.isForJob || (signed.siteId ?? job.siteId) !== site.id || !isInPeriod(signed.signedAt)) continue;
      signedOnVisits.add(signed.id);
      yield { kind: 'signature', at: signed.signedAt, job, signed };
    }
  }

  // Wider than the period, whose days are the company's and not UTC's.
  const isNear = between(signatures.signedAt, addDays(from, -1), addDays(to, 2));
  for (const signed of findSignatures(db, and(eq(signatures.siteId, site.id), isNear))) {
    if (!signedOnVisits.has(signed.id) && isInPeriod(signed.signedAt))
      yield { kind: 'signature', at: signed.signedAt, signed };
  }
}

const tripOf = (entry: Entry) => entry.job?.uuid ?? (entry.kind === 'signature' && entry.signed.jobUuid);

export const countsOf = (entries: Entry[]) => ({
  visits: new Set(entries.map(tripOf)).size,
  photos: entries.filter((entry) => entry.kind === 'photo' && entry.photo.isOfSite).length,
  signatures: entries.filter(({ kind }) => kind === 'signature').length,
});

export function summarize({ days, entries }: Claim): ClaimSummary {
  return { from: days?.from ?? null, to: days?.to ?? null, counts: entries && countsOf(entries) };
}
