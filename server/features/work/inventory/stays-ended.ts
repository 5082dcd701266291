import { and, between, eq, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { namedNumber } from '#shared/rules/work/container-moves.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { sites } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { findJob } from '#server/features/work/jobs/index.ts';

type SiteSpan = { siteId: number; from: string; until?: string };

const { placeholder } = sql;

const selectEnded = prepared((db) =>
  db
    .select({ boxId: boxStays.boxId, sizeKey: boxStays.sizeKey, endMoveId: boxStays.endMoveId })
    .from(sites)
    .crossJoin(boxStays)
    .where(
      and(
        eq(sites.id, placeholder('siteId')),
        eq(boxStays.customerId, sites.customerId),
        eq(boxStays.siteId, sites.id),
        between(boxStays.endedAt, placeholder('from'), placeholder('until')),
      ),
    )
    .orderBy(boxStays.endedAt)
    .prepare(),
);

/** The stays that ended at a site within a span of time, the earliest first. */
export const staysEnded = (db: Db, span: SiteSpan) => selectEnded(db).all({ until: '9999', ...span });

/** The job that most likely took a box away without giving its number. */
export function unnumberedHaul(db: Db, span: SiteSpan, { size }: { size: string }, ownBoxId?: number | null) {
  const hauls = staysEnded(db, span).flatMap((stay) => {
    const job = findJob(db, stay.endMoveId ?? 0);
    const given = job?.type === 'relocate' ? (job.containerTaken ?? job.containerLeft) : job?.containerTaken;
    return job && job.type !== 'dump-and-return' && !namedNumber(given) ? { ...stay, jobId: job.id } : [];
  });
  const haul = hauls.find(({ boxId }) => boxId === ownBoxId) ?? hauls.find((stay) => stay.sizeKey === sizeKey(size));
  return haul?.jobId;
}
