// Keeps `box_stays` equal to the replay. A change rewinds one customer's stays to the instant that it touches and
// replays from there, so today's work costs the same however long the customer's history is.
import { and, eq, gte, isNull, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { replay } from '#shared/rules/work/container-ledger.ts';
import { bringsABox } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { oncePer } from '#server/once-per.ts';
import { repriceHauls } from './follow-material.ts';
import { movesOf } from './ledger-moves.ts';

/** Sorts before every instant. */
export const THE_BEGINNING = '';

const { placeholder } = sql;
const ofCustomer = eq(boxStays.customerId, placeholder('customerId'));

const statements = prepared((db) => ({
  forget: db
    .delete(boxStays)
    .where(and(ofCustomer, gte(boxStays.startedAt, placeholder('since'))))
    .prepare(),
  reopen: db
    .update(boxStays)
    .set({ endMoveId: null, endedAt: null })
    .where(and(ofCustomer, gte(boxStays.endedAt, placeholder('since'))))
    .prepare(),
  standing: db
    .select()
    .from(boxStays)
    .where(and(ofCustomer, isNull(boxStays.endedAt)))
    .prepare(),
  put: db.$client.prepare(`
    insert or replace into box_stays (customer_id, site_id, box_id, size, size_key, delivered_at, since_day,
      start_move_id, started_at, end_move_id, ended_at)
    values (@customerId, @siteId, @boxId, @size, @sizeKey, @deliveredAt, @sinceDay,
      @startMoveId, @startedAt, @endMoveId, @endedAt)`),
}));

/** `announcer` is there once a change was made that the higher features must hear of. */
const postponed = oncePer<Db, { sinceByCustomer?: Map<number, string>; announcer?: Context }>(() => ({}));

/** Brings a customer's boxes up to date with their jobs and entries, of which none before `since` has changed. */
export function updateLedger(db: Db, customerId: number, since = THE_BEGINNING) {
  const { sinceByCustomer } = postponed(db);
  if (sinceByCustomer) {
    const earlier = sinceByCustomer.get(customerId);
    if (earlier === undefined || since < earlier) sinceByCustomer.set(customerId, since);
    return;
  }

  const { forget, reopen, standing, put } = statements(db);
  const range = { customerId, since };
  forget.run(range);
  reopen.run(range);
  for (const stay of replay(movesOf(db, range), standing.all(range))) {
    const isUntouched = stay.startedAt < since && stay.endedAt === null;
    if (!isUntouched) put.run({ ...stay, customerId, sizeKey: sizeKey(stay.size) });
  }
}

/** Updates the ledger, and then tells the features whose records go by which box a job hauled. */
export function changeBoxes(context: Context, customerId: number, since = THE_BEGINNING) {
  withOneLedgerUpdate(context.db, () => {
    postponed(context.db).announcer = context;
    updateLedger(context.db, customerId, since);
  });
}

const movingColumns = [
  'type',
  'customerId',
  'siteId',
  'destinationSiteId',
  'dumpsterSize',
  'pickupSize',
  'boxId',
  'completedAt',
  'serviceDate',
  'deletedAt',
] as const;

/** Whether the ledger, which knows the job as it was `before`, is still right about it. */
export const movesAsBefore = (job: Partial<JobRow>, before?: JobRow) =>
  before !== undefined && movingColumns.every((column) => before[column] === job[column]);

export function updateLedgerForJob(context: Context, job: JobRow, before?: JobRow) {
  if (movesAsBefore(job, before) && job.materialId === before?.materialId) return;
  withOneLedgerUpdate(context.db, () => {
    for (const version of [before, job]) {
      if (version?.customerId && version.completedAt) changeBoxes(context, version.customerId, version.completedAt);
    }
  });
  const { id: boxId, type, customerId, materialId } = job;
  if (before && customerId && bringsABox(type)) {
    repriceHauls(context, { boxId, customerId, materialId }, before.materialId);
  }
}

/** For writing many jobs in one transaction: each customer is replayed once, after the work. */
export function withOneLedgerUpdate<Result>(db: Db, work: () => Result): Result {
  const state = postponed(db);
  if (state.sinceByCustomer) return work();

  const sinceByCustomer = new Map<number, string>();
  state.sinceByCustomer = sinceByCustomer;
  let result: Result;
  let announcer: Context | undefined;
  try {
    result = work();
    announcer = state.announcer;
  } finally {
    state.sinceByCustomer = undefined;
    state.announcer = undefined;
  }
  for (const [customerId, since] of sinceByCustomer) {
    updateLedger(db, customerId, since);
    announcer?.hooks.box.changed(announcer, customerId, since);
  }
  return result;
}

export function rebuildLedger(db: Db) {
  db.delete(boxStays).run();
  for (const { id } of db.select({ id: customers.id }).from(customers).all()) updateLedger(db, id);
}
