import type { Surprise } from '#shared/schemas/work/containers.ts';
import type { ContainerMoveRow, ContainerRow } from '#server/db/schema/containers.ts';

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
