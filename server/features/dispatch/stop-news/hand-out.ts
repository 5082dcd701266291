// The way of news from the server to the driver's eyes. Each step is recorded only on evidence.
import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { NewsForPhone } from '#shared/schemas/dispatch/stop-news.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Context } from '#server/context.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { followedDrivers, type ToldStopRow } from '#server/db/schema/stop-news.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { findNews, storeNews } from './review-stops.ts';
import { isFollowed, saveToldStop, toldStopsOf, unseenNews, untoldStop } from './told-stops.ts';

const KEEP_TAKEN_OFF_MS = 7 * DAY_MS;

/** From now on, changes are news for this driver. The stops that they have already are not. */
export function followDriver(context: Context, driverId: number) {
  const { db } = context;
  if (isFollowed(db, driverId)) return;
  db.insert(followedDrivers)
    .values({ driverId, epoch: dataEpoch.read(db) })
    .run();
  for (const { row, stop } of findNews(context, driverId)) saveToldStop(db, row, { told: stop });
}

/**
 * The driver's stops are leaving the server as they are now: in a list, a push or a text message. That proves nothing
 * of their arrival, but from here on the undoing of a change is news too.
 */
export function handOut(context: Context, driverId: number) {
  const { db, now } = context;
  if (!isFollowed(db, driverId)) return;
  const longAgo = new Date(now.getTime() - KEEP_TAKEN_OFF_MS).toISOString();

  for (const { row, stop } of storeNews(context, driverId, findNews(context, driverId)).findings) {
    if (row.pendingNews) {
      // Random, because a restore would make a counter repeat itself.
      const revision = randomBytes(6).toString('base64url');
      saveToldStop(db, row, { told: stop, sentNews: unseenNews(row), revision, state: 'sent', pendingNews: null });
    } else if (!stop && (row.changedAt ?? '') < longAgo) {
      saveToldStop(db, row, untoldStop(driverId, row.jobId));
    } else {
      saveToldStop(db, row, { told: stop });
    }
  }
}

/** For a route that reads. A phone gets its list even when the disk is too full to note that. */
export function noteWhileReading({ db, log }: Services, write: () => void) {
  try {
    inTransaction(db, write);
  } catch (error) {
    log.warn({ err: error }, "A phone's sync could not be noted");
  }
}

export function newsForPhone(db: Db, driverId: number): NewsForPhone[] {
  return toldStopsOf(db, driverId).flatMap(({ sentNews, revision, state }) =>
    sentNews && revision && state !== 'seen' ? { ...sentNews, revision } : [],
  );
}

export const awaitsReceipt = (db: Db, driverId: number) =>
  toldStopsOf(db, driverId).some(({ state }) => state === 'sent');

type Receipt = { onPhone: string[]; seen: string[] };

/** A revision that has been replaced matches nothing, so a late answer cannot vouch for a later change. */
export function confirmNews(db: Db, driverId: number, { onPhone, seen }: Receipt) {
  for (const row of toldStopsOf(db, driverId)) {
    if (!row.revision) continue;
    if (seen.includes(row.revision)) saveToldStop(db, row, { state: 'seen' });
    else if (row.state === 'sent' && onPhone.includes(row.revision)) saveToldStop(db, row, { state: 'on-phone' });
  }
}

/** The revisions in each driver's last list for a 1.0.0 app. A push or a text may have carried others since. */
const lastListed = oncePer((_db: Db) => new Map<number, string[]>());

export function handOutList(context: Context, driverId: number) {
  handOut(context, driverId);
  const revisions = newsForPhone(context.db, driverId).map(({ revision }) => revision);
  lastListed(context.db).set(driverId, revisions);
}

/** A 1.0.0 app says only that it has stored the list that it was just given. */
export function confirmList(context: Context, driverId: number) {
  followDriver(context, driverId);
  const onPhone = lastListed(context.db).get(driverId) ?? [];
  confirmNews(context.db, driverId, { onPhone, seen: [] });
}

/** The phones have moved on since the backup, so what it says of them no longer holds. */
export function doubtPhoneAfterRestore(db: Db, driverId: number) {
  const doubted = ({ state }: ToldStopRow) =>
    state === 'seen' ? { sentNews: null, revision: null, state: null } : { state: state && ('sent' as const) };
  for (const row of toldStopsOf(db, driverId)) saveToldStop(db, row, doubted(row));
  db.update(followedDrivers)
    .set({ epoch: dataEpoch.read(db) })
    .where(eq(followedDrivers.driverId, driverId))
    .run();
}
