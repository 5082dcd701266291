// Where a numbered box is: where its latest move put it, by the time of the work.
import {
  containerStatuses,
  loadingTypes,
  moveSources,
  type ContainerStatus,
  type MoveSource,
  type MoveSurprise,
} from '../../values/container-kinds.ts';
import { latestOf } from '../../values/dates.ts';
import type { JobType } from '../../values/job-kinds.ts';
import { containerKey } from './container-numbers.ts';

type Place = { status: ContainerStatus; siteId: number | null };

type DoneJob<Box> = {
  type: JobType;
  siteId: number | null;
  destinationSiteId: number | null;
  loadedInYard: boolean | null;
  left: Box | undefined;
  taken: Box | undefined;
};

/** `fromSiteId` is the site where the job found the box. It is null for one that came on the truck. */
type JobMove<Box> = Place & { source: 'left' | 'taken'; box: Box; fromSiteId: number | null };

/** What a completed job did with the boxes that it names. `isSame` tells two spellings of one box. */
export function movesOfJob<Box>(job: DoneJob<Box>, isSame: (first: Box, second: Box) => boolean): JobMove<Box>[] {
  const { type, siteId, left, taken } = job;
  const atSite = { status: 'on-site', siteId } as const;
  const inYard = { status: job.loadedInYard && loadingTypes.includes(type) ? 'loaded' : 'yard', siteId: null } as const;
  const delivery = left ? [{ source: 'left' as const, box: left, fromSiteId: null, ...atSite }] : [];
  const haul = taken ? [{ source: 'taken' as const, box: taken, fromSiteId: siteId, ...inYard }] : [];

  /** Where a job handles one box, it does not matter in which field its number came. */
  function theOneBox(fromSiteId: number | null, place: Place): JobMove<Box>[] {
    const box = taken ?? left;
    return box ? [{ source: taken ? 'taken' : 'left', box, fromSiteId, ...place }] : [];
  }
  const isOneBox = left && taken && isSame(left, taken);

  switch (type) {
    case 'drop-off':
      return delivery;
    case 'pickup':
      return haul;
    case 'exchange':
      return isOneBox ? theOneBox(siteId, atSite) : [...haul, ...delivery];
    case 'dump-and-return':
      // With two numbers, the driver brought back another box than the one that was taken.
      return left && taken && !isOneBox ? [...haul, ...delivery] : theOneBox(siteId, atSite);
    case 'relocate':
      return theOneBox(siteId, { status: 'on-site', siteId: job.destinationSiteId ?? siteId });
    case 'live-load':
      return theOneBox(null, inYard);
    default:
      return [];
  }
}

/** A field that holds no letter or digit names no box. */
export const namedNumber = (typed: string | null | undefined) => (typed && containerKey(typed) ? typed : undefined);

export type ContainerMove = Place & {
  source: MoveSource;
  at: string;
  jobId: number | null;
  fromSiteId: number | null;
  dumpedAt: string | null;
};

/**
 * At one instant a box is hauled before it is delivered, and the office has the last word.
 * Nothing here depends on which move arrived first.
 */
function compareMoves(first: ContainerMove, second: ContainerMove) {
  if (first.at !== second.at) return first.at < second.at ? -1 : 1;
  return (
    moveSources.indexOf(first.source) - moveSources.indexOf(second.source) ||
    containerStatuses.indexOf(first.status) - containerStatuses.indexOf(second.status) ||
    (first.jobId ?? 0) - (second.jobId ?? 0) ||
    (first.siteId ?? 0) - (second.siteId ?? 0)
  );
}

export const inOrderOfWork = <Move extends ContainerMove>(moves: Move[]) => moves.toSorted(compareMoves);

/** A dump empties the load that it belongs to. It never fetches back a box that has gone out since. */
export function placeAfter(move: ContainerMove | undefined) {
  if (!move) return { status: 'yard' as const, siteId: null, movedAt: null, jobId: null };
  const { status, siteId, at, jobId, dumpedAt } = move;
  if (dumpedAt) return { status: 'yard' as const, siteId, movedAt: latestOf(at, dumpedAt), jobId };
  return { status, siteId, movedAt: at || null, jobId };
}

/** A box that is listed in the yard surprises nobody: most were numbered long after they were delivered. */
export function surpriseOf(move: ContainerMove, previous: ContainerMove | undefined): MoveSurprise | null {
  if (move.jobId === null) return null;
  const { status, siteId } = placeAfter(previous);
  if (status === 'on-site') return siteId === move.fromSiteId ? null : 'elsewhere';
  return ({ yard: null, loaded: 'still-loaded', repair: 'in-repair', retired: 'retired' } as const)[status];
}
