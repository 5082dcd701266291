// A company that is part of the way through numbering its boxes: two sizes, for the last three months.
import { and, eq, gte, isNull, or } from 'drizzle-orm';
import { groupBy, minBy } from 'es-toolkit';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Context } from '../context.ts';
import type { Db } from '../db/connection.ts';
import { boxStays } from '../db/schema/inventory.ts';
import { jobFacts } from '../db/schema/jobs.ts';
import { addContainer, followContainers, moveContainer } from '../features/work/containers/index.ts';

const NUMBERED_SIZES = ['20-yard', '40-yard'];
const NUMBERED_FOR_MS = 90 * 24 * 60 * 60 * 1000;

/** Each rental is one box's stays, from its delivery on. */
function recentRentals({ db, now }: Context, size: string) {
  const since = new Date(now.getTime() - NUMBERED_FOR_MS).toISOString();
  const stays = db
    .select()
    .from(boxStays)
    .where(and(eq(boxStays.sizeKey, sizeKey(size)), or(isNull(boxStays.endedAt), gte(boxStays.endedAt, since))))
    .orderBy(boxStays.startedAt, boxStays.startMoveId)
    .all();
  return Object.values(groupBy(stays, ({ boxId }) => `box ${boxId}`));
}

function writeNumber(db: Db, jobId: number, number: { containerLeft: string } | { containerTaken: string }) {
  db.insert(jobFacts)
    .values({ jobId, ...number })
    .onConflictDoUpdate({ target: jobFacts.jobId, set: number })
    .run();
}

function numberSize(context: Context, size: string) {
  const boxes: { number: string; freeAt: string | null }[] = [];
  const jobIds = new Set<number>();
  const nextNumber = () => `${parseInt(size)}-${String(boxes.length + 1).padStart(2, '0')}`;

  for (const stays of recentRentals(context, size)) {
    const free = boxes.filter(({ freeAt }) => freeAt && stays.every(({ startedAt }) => freeAt < startedAt));
    const box = minBy(free, ({ freeAt }) => Date.parse(freeAt ?? '')) ?? { number: nextNumber(), freeAt: null };
    if (!boxes.includes(box)) boxes.push(box);
    for (const { startMoveId, endMoveId, endedAt } of stays) {
      writeNumber(context.db, startMoveId, { containerLeft: box.number });
      if (endMoveId) writeNumber(context.db, endMoveId, { containerTaken: box.number });
      jobIds.add(startMoveId).add(endMoveId ?? startMoveId);
      box.freeAt = endedAt;
    }
  }
  for (const { number } of boxes) addContainer(context, { number, size });
  followContainers(context, [...jobIds]);

  const damaged = addContainer(context, { number: nextNumber(), size });
  moveContainer(context, damaged.id, { status: 'repair', note: 'The door is bent', cost: 24_000 });
}

export function seedBoxes(context: Context) {
  for (const size of NUMBERED_SIZES) numberSize(context, size);
}
