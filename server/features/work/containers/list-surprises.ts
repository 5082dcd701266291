import { eq } from 'drizzle-orm';
import { uniqBy } from 'es-toolkit';
import { containerKey } from '#shared/rules/work/container-numbers.ts';
import type { Surprise, SurpriseQuery } from '#shared/schemas/work/containers.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { containerMoves, dismissedSurprises } from '#server/db/schema/containers.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import { siteColumns } from './find-containers.ts';
import type { Finding } from './finding.ts';
import { otherSizes, unexpectedMoves, unknownNumbers } from './move-surprises.ts';
import { disagreementsWithStays } from './stay-surprises.ts';

/** The same for as long as it is the same box on the same job, or else since the same move. */
export function keyOf({ kind, container, move, at }: Finding) {
  const box = container?.id ?? containerKey(move?.number ?? '').slice(0, 40);
  return [kind, box, move?.jobId ?? at].join(':');
}

/** Those that nobody has dismissed, the latest first. */
export function findSurprises(db: Db) {
  if (!hasRow(db, containerMoves)) return [];
  const dismissed = new Set(
    db
      .select()
      .from(dismissedSurprises)
      .all()
      .map(({ key }) => key),
  );
  const isDismissed = (finding: Finding) => dismissed.has(keyOf(finding));
  const all = [
    ...unknownNumbers(db),
    ...unexpectedMoves(db, isDismissed),
    ...otherSizes(db),
    ...disagreementsWithStays(db),
  ];
  return uniqBy(all, keyOf)
    .filter((finding) => !isDismissed(finding))
    .sort((first, second) => second.at.localeCompare(first.at));
}

export function siteNamed(db: Db, siteId: number | null | undefined) {
  return db
    .select(siteColumns)
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(eq(sites.id, siteId ?? 0))
    .get();
}

function toRecord(db: Db, finding: Finding): Surprise {
  const { kind, at, cure, container, move } = finding;
  const job = move?.jobId ? findJob(db, move.jobId) : undefined;
  const site = siteNamed(db, finding.siteId ?? job?.siteId);
  return {
    key: keyOf(finding),
    kind,
    at,
    number: container?.number ?? move?.number ?? '',
    containerId: container?.id ?? null,
    size: container?.size ?? null,
    job: job
      ? { id: job.id, type: job.type, field: move?.source === 'left' ? 'containerLeft' : 'containerTaken' }
      : null,
    bookedSize: finding.bookedSize ?? null,
    customer: site?.customer ?? null,
    address: site?.address ?? null,
    listedAddress: siteNamed(db, finding.listedSiteId)?.address ?? null,
    cure,
    cureJobId: finding.cureJobId ?? null,
  };
}

export function listSurprises(db: Db, { jobId, containerId }: SurpriseQuery): List<Surprise> {
  const found = findSurprises(db)
    .filter(({ move, cureJobId }) => !jobId || move?.jobId === jobId || cureJobId === jobId)
    .filter(({ container }) => !containerId || container?.id === containerId);
  return {
    rows: ({ limit, offset }) => found.slice(offset, offset + limit).map((finding) => toRecord(db, finding)),
    count: () => found.length,
  };
}
