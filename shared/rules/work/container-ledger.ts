import { boxEntryKinds, type JobType } from '../../values/job-kinds.ts';
import { sizeKey } from '../records/rental-terms.ts';

// Where every box is, as a replay of what was done. Nothing else decides it.

/** A completed job or a manual entry. */
export type Move = {
  /** A job's id, or a manual entry's id negated, so that the two never collide. */
  id: number;
  kind: JobType | (typeof boxEntryKinds)[number];
  at: string;
  /** The company's day at that instant. */
  day: string;
  siteId: number;
  size: string | null;
  pickupSize?: string | null;
  boxId?: number | null;
  destinationSiteId?: number | null;
};

/** One box standing at one site, from the move that left it there to the move that next touched it. */
export type Stay = {
  /** The id of the move that delivered the box. It is kept when the box is emptied or relocated. */
  boxId: number;
  siteId: number;
  size: string | null;
  deliveredAt: string;
  /** Days on site count from here. */
  sinceDay: string;
  startMoveId: number;
  startedAt: string;
  endMoveId: number | null;
  endedAt: string | null;
};

/** By time; at one instant, jobs by id and then manual entries by id. */
function compareInTime(firstAt: string, firstId: number, secondAt: string, secondId: number) {
  if (firstAt !== secondAt) return firstAt < secondAt ? -1 : 1;
  return Math.sign(secondId) - Math.sign(firstId) || Math.abs(firstId) - Math.abs(secondId);
}

export const inOrderOfTime = (moves: Move[]) =>
  moves.toSorted((first, second) => compareInTime(first.at, first.id, second.at, second.id));

/** Every stay that results from making the moves, in the order given, with some boxes already standing. */
export function replay(moves: Move[], standing: Stay[] = []): Stay[] {
  const stays: Stay[] = [];
  const bySite = new Map<number, Set<Stay>>();
  function begin(stay: Stay) {
    stays.push(stay);
    bySite.set(stay.siteId, (bySite.get(stay.siteId) ?? new Set<Stay>()).add(stay));
  }

  for (const stay of standing) begin({ ...stay });
  for (const move of moves) {
    const here = bySite.get(move.siteId);
    const taken = here && boxTakenBy(move, [...here]);
    const left = boxLeftBy(move, taken);
    if (taken) {
      here.delete(taken);
      Object.assign(taken, { endMoveId: move.id, endedAt: move.at });
    }
    if (left) begin({ ...left, startMoveId: move.id, startedAt: move.at, endMoveId: null, endedAt: null });
  }
  return stays;
}

export const takesABox = (kind: string) => ['pickup', 'exchange', 'dump-and-return', 'relocate'].includes(kind);

function boxTakenBy(move: Move, here: Stay[]) {
  // A correction is about one box. If a job has taken that box meanwhile, no other must vanish.
  if (move.kind === 'returned') return here.find((stay) => stay.boxId === move.boxId);
  return takesABox(move.kind) ? matchingBox(move, oldestFirst(here)) : undefined;
}

export const oldestFirst = (stays: Stay[]) =>
  stays.toSorted((first, second) => compareInTime(first.deliveredAt, first.boxId, second.deliveredAt, second.boxId));

type Box = Pick<Stay, 'boxId' | 'size'>;
type Wanted = Pick<Move, 'size' | 'pickupSize' | 'boxId'>;

/** Of a site's boxes, oldest first: the one that a job names, or else the first of its size. */
export function matchingBox<Each extends Box>(job: Wanted, boxes: Each[]) {
  const wanted = sizeKey(job.pickupSize ?? job.size);
  return (
    boxes.find((box) => box.boxId === job.boxId) ??
    boxes.find((box) => !wanted || !box.size || sizeKey(box.size) === wanted)
  );
}

/** The size of a site's boxes, where they are all of one. Between two sizes, nothing is guessed. */
export function soleSize(boxes: Box[]) {
  return new Set(boxes.map(({ size }) => sizeKey(size))).size === 1 ? (boxes[0]?.size ?? null) : null;
}

/** For a dump-and-return that is booked without a size. */
export const sizeToEmpty = ({ boxId }: Wanted, boxes: Box[]) =>
  boxes.find((box) => box.boxId === boxId)?.size ?? soleSize(boxes);

/** An exchange's `pickupSize`. It changes only where the job matches no box, and it is plain which box is meant. */
export function sizeToTakeAway({ boxId, size, pickupSize = null }: Wanted, boxes: Box[]) {
  if (matchingBox({ boxId, size, pickupSize }, boxes)) return pickupSize;
  return matchingBox({ size }, boxes) ? null : (soleSize(boxes) ?? pickupSize);
}

function boxLeftBy(move: Move, taken: Stay | undefined) {
  const delivered = { boxId: move.id, siteId: move.siteId, size: move.size, deliveredAt: move.at, sinceDay: move.day };
  switch (move.kind) {
    case 'drop-off':
    case 'already-on-site':
    case 'exchange':
      return delivered;
    case 'dump-and-return':
      return taken ? { ...taken, sinceDay: move.day } : delivered;
    case 'relocate':
      return taken && { ...taken, siteId: move.destinationSiteId ?? taken.siteId };
    default:
      return undefined;
  }
}
