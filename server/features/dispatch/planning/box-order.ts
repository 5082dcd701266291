// The search puts stops in any order. But a box cannot be fetched before it is brought, or emptied once it has gone.
import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import type { Db } from '#server/db/connection.ts';
import { boxesAheadOf } from '#server/features/work/jobs/index.ts';
import { rowsById, type Row } from './job-rows.ts';
import type { Stop } from './read-stops.ts';

const takesBoxAway = ({ type }: Row) => type === 'pickup' || type === 'relocate';
const bringsNewBox = ({ type }: Row) => type === 'drop-off' || type === 'relocate';

/** For each stop that has any, the stops that must be done before it, unless their time windows see to that. */
export function awaitedStops(db: Db, stops: Stop[]) {
  const byKey = new Map(stops.map((stop) => [stop.key, stop]));
  const jobIds = stops.flatMap(({ id, isYardDump }) => (isYardDump ? [] : id));
  const rows = [...rowsById(db, jobIds).values()];
  const boxesAt = boxesAheadOf(db, rows);

  function boxesFor(row: Row) {
    const boxes = boxesAt(row);
    const named = boxes.filter(({ boxId }) => boxId === row.boxId);
    const size = sizeKey(row.pickupSize ?? row.dumpsterSize ?? '');
    return named.length > 0 ? named : boxes.filter((box) => !size || !box.size || sizeKey(box.size) === size);
  }

  function jobsBefore(row: Row) {
    const boxes = boxesFor(row);
    // A box that is exchanged or emptied several times a day may have them in any order.
    const before = rows.filter(
      (other) => boxes.some((box) => box.startMoveId === other.id) && (takesBoxAway(row) || bringsNewBox(other)),
    );
    // Any other box at the site will do.
    return before.length === boxes.length ? before : [];
  }

  return new Map(
    rows.flatMap((row) => {
      const stop = byKey.get(keyOf(row.id, {}));
      if (!stop?.task || stop.isStarted || !takesABox(row.type)) return [];
      const opens = stop.task.window.from;
      const awaited = jobsBefore(row)
        .flatMap(({ id }) => byKey.get(keyOf(id, {})) ?? [])
        .filter(({ task }) => !task || task.window.to > opens);
      return awaited.length > 0 ? [[stop, awaited] as const] : [];
    }),
  );
}
