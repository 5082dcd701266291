// A stay is the ledger's box at a customer. These rules say which painted number it bears.
import { sizeKey } from '../records/rental-terms.ts';
import { matchingBox, type Move, type Stay } from './container-ledger.ts';

type SizedStay = Pick<Stay, 'boxId' | 'size'>;

/** `ownBoxId` is the stay that its latest move began. At `hauledAt` a haul took a box that may have been this one. */
type NumberedBox = { size: string; ownBoxId: number | null; hauledAt: string | null };
type StandingStay = Pick<Stay, 'boxId' | 'size' | 'deliveredAt'>;

/** What was delivered after its haul is another box. */
const mayBe = ({ size, hauledAt }: NumberedBox, stay: StandingStay) =>
  (!stay.size || sizeKey(stay.size) === sizeKey(size)) && (!hauledAt || stay.deliveredAt < hauledAt);

/**
 * Gives each of a site's numbered boxes the `boxId` of its stay: the one that its own move began, or else the only one
 * of its size that is left for it. Between several, nothing is guessed. `hasStay` is false where none is left.
 */
export function pairWithStays<Box extends NumberedBox>(boxes: Box[], stays: StandingStay[]) {
  const free = new Map(stays.map((stay) => [stay.boxId, stay]));
  // The latest to claim a stay has it.
  const paired = boxes
    .toReversed()
    .map((box) => {
      const hasStay = box.ownBoxId !== null && free.delete(box.ownBoxId);
      return { ...box, hasStay, boxId: hasStay ? box.ownBoxId : null };
    })
    .reverse();

  const unpaired = paired.filter(({ hasStay }) => !hasStay);
  for (const ofSize of Map.groupBy(unpaired, ({ size }) => sizeKey(size)).values()) {
    const open = [...free.values()].filter((stay) => ofSize.some((box) => mayBe(box, stay)));
    const rivals = ofSize.filter((box) => open.some((stay) => mayBe(box, stay)));
    // With too few stays, any that may have been hauled is in doubt.
    const withStay = rivals.length > open.length ? rivals.filter(({ hauledAt }) => !hauledAt) : rivals;
    for (const box of withStay.slice(0, open.length)) box.hasStay = true;
    const [box, stay] = [rivals[0], open[0]];
    if (box && stay && rivals.length === 1 && open.length === 1 && free.delete(stay.boxId)) box.boxId = stay.boxId;
  }
  return paired;
}

/** Of a site's numbered boxes, those that a haul may take, the likeliest first. `ahead` are the stays it will find. */
export function likeliestFirst<Box extends NumberedBox & { boxId: number | null; hasStay: boolean }>(
  job: Pick<Move, 'size' | 'pickupSize' | 'boxId'>,
  boxes: Box[],
  ahead: SizedStay[],
) {
  const stay = matchingBox(job, ahead);
  const wanted = sizeKey(stay?.size ?? job.pickupSize ?? job.size);
  const fits = (box: Box) => !wanted || sizeKey(box.size) === wanted;
  const meant = boxes.find(({ boxId }) => boxId === stay?.boxId);
  const isNamed = stay !== undefined && stay.boxId === job.boxId;
  const mayBeIt = ({ boxId, hasStay, hauledAt }: Box) =>
    boxId === null ? hasStay || !hauledAt : !isNamed && ahead.some((each) => each.boxId === boxId);

  // A phone fills in the first, so a haul of a box with no number is not offered its neighbour's.
  const first = meant ?? boxes.find((box) => fits(box) && mayBeIt(box));
  if (!first) return [];
  const others = boxes.filter((box) => box !== first);
  return [first, ...others.filter(fits), ...others.filter((box) => !fits(box))];
}
