// Every write leaves an event, so the log says which stops a transaction may have changed, and whose phones to wake.
import { EventEmitter } from 'node:events';
import { and, gt, isNotNull, isNull, max, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { beforeEachCommit, inTransaction, prepared, type Db } from '#server/db/connection.ts';
import { events } from '#server/db/schema/system.ts';
import { users } from '#server/db/schema/users.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { oncePer } from '#server/once-per.ts';
import { systemContext, type Services } from '#server/services.ts';
import { doubtPhoneAfterRestore, followDriver, noteWhileReading } from './hand-out.ts';
import { findNews, storeNews } from './review-stops.ts';
import { listFollowed } from './told-stops.ts';

/** Records that any phone shows, and those that may change any stop. Both are seldom written. */
const onEveryPhone = new Set(['dump-site', 'fee', 'material', 'tax', 'truck', 'settings']);
const behindAnyStop = new Set(['material', 'tax', 'inventory', 'import']);

type Touched = { driverId: number | null; jobId: number; isShown: number; actorId: number | null };

const statements = prepared((db) => ({
  lastEventId: db
    .select({ id: max(events.id) })
    .from(events)
    .prepare(),
  written: db
    .selectDistinct({ entity: events.entity, actorId: events.actorId })
    .from(events)
    .where(gt(events.id, sql.placeholder('since')))
    .prepare(),
  // `isShown`: the phone shows the record itself, whether or not its change is news. By site, so as not to read a customer's history.
  touched: db.$client.prepare<{ since: number }, Touched>(`
    with fresh as materialized (select entity, entity_id as id, actor_id from events where events.id > @since),
    accounts as (
      select id, 1 as is_shown from fresh where entity = 'customer'
      union select customer_id, 0 from fresh cross join book_entries using (id) where entity = 'book-entry')
    select assigned_driver_id as driverId, jobs.id as jobId, 1 as isShown, actor_id as actorId
      from fresh cross join jobs using (id) where entity = 'job'
    union select driver_id, job_id, 0, null
      from fresh cross join told_stops on job_id = fresh.id where entity = 'job'
    union select assigned_driver_id, jobs.id, is_shown, null
      from accounts cross join sites on sites.customer_id = accounts.id
      cross join jobs indexed by jobs_open_site on jobs.site_id = sites.id
      where jobs.deleted_at is null and jobs.status in ('scheduled', 'in-progress')`),
}));

/** Says, after the commit, that a driver's day may have changed. Each open phone listens under its driver's id. */
export const dayChanges = oncePer((_db: Db) =>
  new EventEmitter<Record<string, [isOwnWork?: boolean]>>().setMaxListeners(0),
);

/** The drivers whose last review failed. The next write reviews all of their stops. */
const inDoubt = oncePer((_db: Db) => new Set<number>());

/** A fault in the news must not undo the write that it follows. Undefined after one. */
function withoutHarm<Result>({ db, log }: Services, work: () => Result) {
  try {
    return inTransaction(db, work);
  } catch (error) {
    // A full disk can end the whole transaction.
    if (!db.$client.inTransaction) throw error;
    log.error({ err: error }, "The news of a driver's stops could not be worked out");
    return undefined;
  }
}

type Review = { driverId: number; isDone: boolean; hasNews: boolean; wakes: boolean; isOwnWork: boolean };

function reviewSince(services: Services, since: number): Review[] {
  const { db } = services;
  const followed = listFollowed(db);
  if (followed.length === 0) return [];

  const context = systemContext(services);
  const written = statements(db).written.all({ since });
  const wakesAll = written.some(({ entity }) => onEveryPhone.has(entity));
  const reviewsAll = written.some(({ entity }) => behindAnyStop.has(entity));
  const touchedOf = Map.groupBy(statements(db).touched.all({ since }), ({ driverId }) => driverId);

  function review(driverId: number, jobIds: number[] | undefined) {
    const { firstDay, hasChanged } = storeNews(context, driverId, findNews(context, driverId, jobIds));
    // An owner who drives knows what they have just booked for themselves.
    const isOwnChange = written.every(({ actorId }) => actorId === driverId);
    if (firstDay && !isOwnChange) withoutHarm(services, () => context.hooks.stop.changed(context, driverId, firstDay));
    return hasChanged;
  }

  return followed.map(({ driverId }) => {
    const touched = touchedOf.get(driverId) ?? [];
    const jobIds = reviewsAll || inDoubt(db).has(driverId) ? undefined : touched.map(({ jobId }) => jobId);
    const found = jobIds?.length === 0 ? false : withoutHarm(services, () => review(driverId, jobIds));
    const hasNews = found ?? true;
    const shown = touched.filter(({ isShown }) => isShown);
    const isOwnWork = !hasNews && !wakesAll && shown.every(({ actorId }) => actorId === driverId);
    return { driverId, isDone: found !== undefined, hasNews, wakes: !isOwnWork || shown.length > 0, isOwnWork };
  });
}

function announce({ db, live, stopping }: Services, reviews: Review[]) {
  if (stopping.aborted) return;
  for (const { driverId, wakes, isOwnWork } of reviews) if (wakes) dayChanges(db).emit(String(driverId), isOwnWork);
  if (reviews.some(({ hasNews }) => hasNews)) live.publish(['phones']);
}

/** Takes up the phones that synced under an older version, and notices a restore. */
function catchUp(context: Context) {
  const { db } = context;
  const withPhones = db
    .select({ id: users.id })
    .from(users)
    .where(and(isNotNull(users.lastSyncAt), isNull(users.deletedAt)));
  for (const { id } of withPhones.all()) followDriver(context, id);
  for (const { driverId, epoch } of listFollowed(db)) {
    if (epoch !== dataEpoch.read(db)) doubtPhoneAfterRestore(db, driverId);
  }
}

export function followChanges(services: Services) {
  const { db } = services;
  const lastEventId = () => statements(db).lastEventId.get()?.id ?? 0;
  noteWhileReading(services, () => catchUp(systemContext(services)));

  let reviewedId = lastEventId();
  beforeEachCommit(db, () => {
    const latestId = lastEventId();
    const reviews = latestId > reviewedId ? withoutHarm(services, () => reviewSince(services, reviewedId)) : [];
    if (!reviews) return undefined;
    // Not sooner: a commit that fails gives its events' ids to the next write.
    return () => {
      reviewedId = latestId;
      for (const { driverId, isDone } of reviews) {
        if (isDone) inDoubt(db).delete(driverId);
        else inDoubt(db).add(driverId);
      }
      if (reviews.length > 0) setImmediate(() => announce(services, reviews));
    };
  });
}
