// Where this phone believes the boxes to be: the office's word, with the driver's own finished jobs on top.
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import { movesOfJob } from '#shared/rules/work/container-moves.ts';
import { containerKey, findByNumber } from '#shared/rules/work/container-numbers.ts';
import { isOpen, sizePlaceholders, type JobType } from '#shared/values/job-kinds.ts';
import type { BoxList, ListedBox } from '../outbox/box-list.ts';
import type { Day } from '../outbox/records.ts';
import type { Stop } from '../outbox/stops.ts';

/** `used` came on the truck and left on it. It is reported as the box taken. */
export type BoxRole = 'taken' | 'left' | 'used';

export function rolesOf(type: JobType): BoxRole[] {
  if (type === 'exchange') return ['taken', 'left'];
  if (type === 'drop-off') return ['left'];
  if (type === 'live-load') return ['used'];
  return takesABox(type) ? ['taken'] : [];
}

export const isSameNumber = (first: string, second: string) => containerKey(first) === containerKey(second);

export type Knowledge = { day: Day | undefined; stops: Stop[]; list: BoxList | null };

function movesOfStop(stop: Stop, { day, list }: Knowledge) {
  const listed = (typed?: string) => typed && (findByNumber(list?.boxes ?? [], typed)?.number ?? typed);
  const boxes = { left: listed(stop.containerLeft), taken: listed(stop.containerTaken) };
  const job = { type: stop.type, siteId: stop.siteId, destinationSiteId: null, loadedInYard: null, ...boxes };
  // The phone knows where a box was relocated to only by the address.
  const address = stop.type === 'relocate' ? stop.dropOffAddress : null;
  const isUnshown = [...(day?.jobs ?? []), ...(day?.withdrawn ?? [])].some(
    (each) => each.uuid === stop.uuid && isOpen(each),
  );
  return movesOfJob(job, isSameNumber).map(({ box, status, siteId }) => {
    return { number: box, status, siteId: address ? null : siteId, address, stop, isUnshown };
  });
}

/** The last thing that this driver did with each box, oldest first. */
function ownMoves(knowledge: Knowledge) {
  const moves = knowledge.stops
    .filter((stop) => stop.status === 'completed' && (stop.containerLeft ?? stop.containerTaken))
    .sort((first, second) => String(first.completionTime).localeCompare(String(second.completionTime)))
    .flatMap((stop) => movesOfStop(stop, knowledge));
  return [...new Map(moves.map((move) => [containerKey(move.number), move])).values()];
}

/** The list, but for the boxes that this driver has moved since the office last spoke of them. */
export function knownBoxes(knowledge: Knowledge): ListedBox[] {
  const { list } = knowledge;
  const moves = new Map(ownMoves(knowledge).map((move) => [move.number, move]));
  return (list?.boxes ?? []).map((box) => {
    const move = moves.get(box.number);
    const isNewer = move && (move.isUnshown || String(move.stop.completionTime) > String(box.asOf ?? list?.asOf));
    return isNewer ? { ...box, status: move.status, siteId: move.siteId ?? undefined } : box;
  });
}

/** Undefined where any size will do. */
export function sizeWanted({ type, dumpsterSize, pickupSize }: Stop, role: BoxRole) {
  const size = (role === 'taken' ? pickupSize : null) ?? dumpsterSize;
  return size && size !== sizePlaceholders[type] ? size : undefined;
}

export const isOtherSize = (size: string | null | undefined, wanted: string | undefined) =>
  Boolean(size && wanted) && sizeKey(size ?? '') !== sizeKey(wanted ?? '');

/** The numbers that an open haul will find at its site, and the one to fill in, if any is likely to be its box. */
export function expectedAt(stop: Stop, knowledge: Knowledge) {
  if (!takesABox(stop.type)) return { numbers: [], likeliest: undefined };
  const unshown = ownMoves(knowledge).filter(({ isUnshown }) => isUnshown);
  const here = unshown.filter(({ status, siteId, address }) =>
    address ? address === stop.serviceAddress : status === 'on-site' && siteId !== null && siteId === stop.siteId,
  );
  const told = stop.containersOnSite ?? [];
  const hasGone = (number: string) => unshown.some((move) => move.number === number && !here.includes(move));
  const numbers = [...new Set([...told.filter((number) => !hasGone(number)), ...here.map(({ number }) => number)])];

  // A job may name the stay that it ends, which goes by the number of the job that began it.
  const named = here.find((move) => move.stop.id === stop.boxId)?.number;
  function fits(number: string) {
    if (number === told[0]) return true;
    const move = here.find((each) => each.number === number);
    const size = findByNumber(knowledge.list?.boxes ?? [], number)?.size ?? move?.stop.dumpsterSize;
    const isAnotherStay = stop.boxId !== null && move?.stop.type === 'drop-off';
    return !isAnotherStay && !isOtherSize(size, sizeWanted(stop, 'taken'));
  }
  return { numbers, likeliest: named ?? numbers.find(fits) };
}
