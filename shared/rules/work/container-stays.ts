// A stay is the ledger's box at a customer. These rules say which painted number it bears.
import { sizeKey } from '../records/rental-terms.ts';
import { matchingBox, type Move, type Stay } from './container-ledger.ts';

type SizedStay = Pick<Stay, 'boxId' | 'size'>;

/**
 * Gives each of a site's numbered boxes the `boxId` of its stay: the one that its own job began, or else the only one
 * of its size that is left for it. Between several, nothing is guessed.
 */
export function pairWithStays<Box extends { size: string; ownBoxId: number | null }>(boxes: Box[], stays: SizedStay[]) {
  const free = new Map(stays.map((stay) => [stay.boxId, stay]));
  // The latest to claim a stay has it.
  const paired = boxes
    .toReversed()
    .map((box) => ({ ...box, boxId: box.ownBoxId !== null && free.delete(box.ownBoxId) ? box.ownBoxId : null }))
    .reverse();

  const unpaired = paired.filter(({ boxId }) => boxId === null);
  for (const [key, [box, ...rivals]] of Map.groupBy(unpaired, ({ size }) => sizeKey(size))) {
    const [stay, ...others] = [...free.values()].filter(({ size }) => !size || sizeKey(size) === key);
    if (box && stay && rivals.length === 0 && others.length === 0 && free.delete(stay.boxId)) box.boxId = stay.boxId;
  }
  return paired;
}

/** Of a site's numbered boxes, those that a haul may take, the likeliest first. `ahead` are the stays it will find. */
export function likeliestFirst<Box extends { size: string; boxId: number | null }>(
  job: Pick<Move, 'size' | 'pickupSize' | 'boxId'>,
  boxes: Box[],
  ahead: SizedStay[],
) {
  const stay = matchingBox(job, ahead);
  const wanted = sizeKey(stay?.size ?? job.pickupSize ?? job.size);
  const fits = (box: Box) => !wanted || sizeKey(box.size) === wanted;
  const meant = boxes.find(({ boxId }) => boxId === stay?.boxId);
  const isNamed = stay !== undefined && stay.boxId === job.boxId;
  const mayBeIt = ({ boxId }: Box) => boxId === null || (!isNamed && ahead.some((each) => each.boxId === boxId));

  // A phone fills in the first, so a haul of a box with no number is not offered its neighbour's.
  const first = meant ?? boxes.find((box) => fits(box) && mayBeIt(box));
  if (!first) return [];
  const others = boxes.filter((box) => box !== first);
  return [first, ...others.filter(fits), ...others.filter((box) => !fits(box))];
}
