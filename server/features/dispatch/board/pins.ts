import { and, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import type { Pin } from '#shared/schemas/dispatch/board.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { pinnedStops } from '#server/db/schema/board.ts';
import { findYardDump } from '#server/features/dispatch/yard-dumps/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';

const selectPins = prepared((db) =>
  db.select().from(pinnedStops).where(inJsonList(pinnedStops.jobId, 'ids')).prepare(),
);

type Card = { id: number; isYardDump?: true; assignedDriverId: number | null };

/** Marks the cards that are with the driver to whom they were pinned. */
export function withPins<Each extends Card>(db: Db, cards: Each[]): (Each & { isPinned?: true })[] {
  const pins = selectPins(db).all({ ids: JSON.stringify(cards.map(({ id }) => id)) });
  if (pins.length === 0) return cards;
  const held = new Set(pins.map((pin) => `${keyOf(pin.jobId, pin)} ${pin.driverId}`));
  return cards.map((card) =>
    held.has(`${keyOf(card.id, card)} ${card.assignedDriverId}`) ? { ...card, isPinned: true } : card,
  );
}

/** Who has the stop still to do, if anyone has. */
function driverOfStop(context: Context, jobId: number, isYardDump: boolean) {
  const job = requireJob(context, jobId);
  if (!isYardDump) return isOpen(job) ? job.assignedDriverId : null;
  const dump = findYardDump(context.db, jobId);
  return dump?.dumpedAt === null ? dump.driverId : null;
}

export function setPin(context: Context, { jobId, isYardDump = false, driverId }: Pin, isPinned: boolean) {
  const { db } = context;
  if (driverOfStop(context, jobId, isYardDump) !== driverId) {
    throw new AppError('conflict', { reason: { key: 'board.changedMeanwhile', values: { id: jobId } } });
  }

  const isThisPin = and(
    eq(pinnedStops.jobId, jobId),
    eq(pinnedStops.isYardDump, isYardDump),
    eq(pinnedStops.driverId, driverId),
  );
  const { changes } = isPinned
    ? db.insert(pinnedStops).values({ jobId, isYardDump, driverId }).onConflictDoNothing().run()
    : db.delete(pinnedStops).where(isThisPin).run();
  if (changes === 0) return;
  // It is logged as the driver's: the job itself has not changed, and its timeline and phone need not hear of it.
  const kind = isPinned ? 'stop-pinned' : 'stop-unpinned';
  recordEvent(context, { entity: 'user', entityId: driverId, kind, after: { jobId, isYardDump } });
}
