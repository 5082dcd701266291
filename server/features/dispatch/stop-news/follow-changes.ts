// Every write leaves an event, so the log says which stops a transaction may have changed, and whose phones to wake.
import { EventEmitter } from 'node:events';
import { and, gt, isNotNull, isNull, max, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { beforeEachCommit, prepared, type Db } from '#server/db/connection.ts';
import { events } from '#server/db/schema/system.ts';
import { users } from '#server/db/schema/users.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { oncePer } from '#server/once-per.ts';
import { systemContext, type Services } from '#server/services.ts';
import { doubtPhoneAfterRestore, followDriver, noteWhileReading } from './hand-out.ts';
import { findNews, storeNews } from './review-stops.ts';
import { listFollowed } from './told-stops.ts';

/** Records that any phone shows, and those that may change any stop. Both are seldom written. */
const onEveryPhone = new Set(['dump-site', 'fee', 'material', 'tax', 'settings']);
const behindAnyStop = new Set(['material', 'tax', 'inventory', 'import']);

type Touched = { driverId: number | null; jobId: number; isShown: number; actorId: number | null };

const statements = prepared((db) => ({
  lastEventId: db
    .select({ id: max(events.id) })
    .from(events)
    .prepare(),
  entities: db
    .select({ entity: events.entity })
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

function reviewSince(services: Services, since: number) {
  const { db } = services;
  const followed = listFollowed(db);
  if (followed.length === 0) return;

  const context = systemContext(services);
  const entities = statements(db).entities.all({ since });
  const wakesAll = entities.some(({ entity }) => onEveryPhone.has(entity));
  const reviewsAll = entities.some(({ entity }) => behindAnyStop.has(entity));
  const touchedOf = Map.groupBy(statements(db).touched.all({ since }), ({ driverId }) => driverId);

  const woken: { driverId: number; isOwnWork: boolean }[] = [];
  let isBoardStale = false;
  for (const { driverId } of followed) {
    const touched = touchedOf.get(driverId) ?? [];
    const jobIds = reviewsAll ? undefined : touched.map(({ jobId }) => jobId);
    const hasNews = jobIds?.length !== 0 && review(context, driverId, jobIds);
    const shown = touched.filter(({ isShown }) => isShown);
    const isOwnWork = !hasNews && !wakesAll && shown.every(({ actorId }) => actorId === driverId);
    if (!isOwnWork || shown.length > 0) woken.push({ driverId, isOwnWork });
    isBoardStale ||= hasNews;
  }

  if (woken.length === 0) return;
  setImmediate(() => {
    if (services.stopping.aborted) return;
    for (const { driverId, isOwnWork } of woken) dayChanges(db).emit(String(driverId), isOwnWork);
    if (isBoardStale) services.live.publish(['phones']);
  });
}

const review = (context: Context, driverId: number, jobIds?: number[]) =>
  storeNews(context, driverId, findNews(context, driverId, jobIds)).hasChanged;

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
    if (latestId > reviewedId) reviewSince(services, reviewedId);
    reviewedId = latestId;
  });
}
