import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { namedNumber } from '#shared/rules/work/container-moves.ts';
import type { Surprise } from '#shared/schemas/work/containers.ts';
import type { Db } from '#server/db/connection.ts';
import type { ContainerMoveRow, ContainerRow } from '#server/db/schema/containers.ts';
import { staysEnded, type SiteSpan } from '#server/features/work/inventory/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';

/** A surprise as it is found. `move` is the job's move that it is about, and `boxId` the stay. */
export type Finding = Pick<Surprise, 'kind' | 'at' | 'cure'> & {
  container?: ContainerRow;
  move?: ContainerMoveRow;
  siteId?: number | null;
  listedSiteId?: number | null;
  bookedSize?: string | null;
  cureJobId?: number;
  boxId?: number;
};

/** The job that most likely took a box away without giving its number. */
export function unnumberedHaul(db: Db, span: SiteSpan, { size }: ContainerRow, ownBoxId?: number | null) {
  const hauls = staysEnded(db, span).flatMap((stay) => {
    const job = findJob(db, stay.endMoveId ?? 0);
    const given = job?.type === 'relocate' ? (job.containerTaken ?? job.containerLeft) : job?.containerTaken;
    return job && job.type !== 'dump-and-return' && !namedNumber(given) ? { ...stay, jobId: job.id } : [];
  });
  const haul = hauls.find(({ boxId }) => boxId === ownBoxId) ?? hauls.find((stay) => stay.sizeKey === sizeKey(size));
  return haul?.jobId;
}
