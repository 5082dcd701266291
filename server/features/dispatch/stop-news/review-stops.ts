// Compares a driver's stops with what they were last told, so it does not matter which write changed them.
import { and, eq, sql } from 'drizzle-orm';
import { inRouteOrder } from '#shared/rules/dispatch/route-order.ts';
import { stopName } from '#shared/rules/dispatch/stop-news-text.ts';
import { allDetails, changedDetails, movedStops } from '#shared/rules/dispatch/stop-news.ts';
import { factsOf } from '#shared/rules/views/stop-facts.ts';
import type { StopFacts, StopNews } from '#shared/schemas/dispatch/stop-news.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import { asDriver, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { toldStops, type ToldStopRow } from '#server/db/schema/stop-news.ts';
import { findJob, loadJobs } from '#server/features/work/jobs/index.ts';
import { saveToldStop, toldStopsOf, untoldStop } from './told-stops.ts';

const ofDriver = sql.placeholder('driverId');

const statements = prepared((db) => ({
  open: db
    .select({
      id: jobs.id,
      day: sql<string>`substr(${jobs.scheduledAt}, 1, 10)`,
      isAsGenerated: sql<number>`${jobs.version} = 1 and coalesce(${jobs.seriesId}, ${jobs.importId}) is not null`,
    })
    .from(jobs)
    // Asked for ids alone, SQLite takes the index of open jobs, and not one of all that the driver ever did.
    .where(sql`${jobs.id} in (select id from jobs where assigned_driver_id = ${ofDriver} and ${isOpenJob})`)
    .prepare(),
  told: db
    .select()
    .from(toldStops)
    .where(and(eq(toldStops.driverId, ofDriver), inJsonList(toldStops.jobId, 'ids')))
    .prepare(),
}));

type OpenStop = { id: number; day: string; isAsGenerated: number };

/** What a series or an import books is news only when it is for today or tomorrow. */
function isRoutine({ day, isAsGenerated }: OpenStop, today: string) {
  return Boolean(isAsGenerated) && (day < today || day > addDays(today, 1));
}

/** The stops that a change to these jobs bears on: the order of a day involves all of its stops. */
function scopeOf(db: Db, driverId: number, open: OpenStop[], jobIds: number[], today: string) {
  const rowsOf = (ids: number[]) => statements(db).told.all({ driverId, ids: JSON.stringify(ids) });
  const rows = rowsOf(jobIds);
  const [changed, known] = [new Set(jobIds), new Set(rows.map(({ jobId }) => jobId))];
  const days = new Set([
    ...rows.flatMap(({ told }) => (told ? dayOf(told.scheduledDate) : [])),
    ...open
      .filter((stop) => changed.has(stop.id) && (known.has(stop.id) || !isRoutine(stop, today)))
      .map(({ day }) => day),
  ]);
  const inScope = open.filter(({ day }) => days.has(day));
  return { open: inScope, rows: rowsOf([...known, ...inScope.map(({ id }) => id)]) };
}

/** A stop's row with what has to be told of it now. `stop` is null once it is off the driver's list. */
export type Finding = { row: ToldStopRow; stop: StopFacts | null; news: StopNews | null; isFinished?: boolean };

/** For all of the driver's stops, or for those that a change to `jobIds` bears on. It writes nothing. */
export function findNews(context: Context, driverId: number, jobIds?: number[]): Finding[] {
  const { db } = context;
  const today = dayAt(context.now, context.timeZone);
  const allOpen = statements(db).open.all({ driverId });
  const { open, rows } = jobIds
    ? scopeOf(db, driverId, allOpen, jobIds, today)
    : { open: allOpen, rows: toldStopsOf(db, driverId) };

  const openIds = new Set(open.map(({ id }) => id));
  const stops = loadJobs({ ...context, actor: asDriver({ id: driverId, name: '' }) }, [...openIds])
    .map((job) => factsOf(job, driverId))
    .toSorted(inRouteOrder);
  const rowOf = new Map(rows.map((row) => [row.jobId, row]));
  const routineIds = new Set(open.filter((stop) => isRoutine(stop, today)).map(({ id }) => id));
  const moved = movedStops(
    rows.flatMap(({ told }) => told ?? []),
    stops,
  );

  function onList(stop: StopFacts, index: number): Finding {
    const row = rowOf.get(stop.id) ?? untoldStop(driverId, stop.id);
    const { told } = row;
    const details = told ? allDetails(changedDetails(told, stop), moved.has(stop.id) ? ['order'] : []) : [];
    const isNews = told ? details.length > 0 : rowOf.has(stop.id) || !routineIds.has(stop.id);
    if (!isNews) return { row, stop, news: null };

    const day = dayOf(stop.scheduledDate);
    const toldDay = told ? dayOf(told.scheduledDate) : day;
    const previous = stops[index - 1];
    const follows = previous && dayOf(previous.scheduledDate) === day ? stopName(previous) : null;
    const firstDay = toldDay < day ? toldDay : day;
    return { row, stop, news: { kind: told ? 'changed' : 'new', details, stop, follows, firstDay } };
  }

  return [...stops.map(onList), ...rows.filter(({ jobId }) => !openIds.has(jobId)).map((row) => offList(db, row))];
}

function offList(db: Db, row: ToldStopRow): Finding {
  const job = findJob(db, row.jobId);
  const isCancelled = !job || job.deletedAt !== null || (job.status === 'cancelled' && job.outcome === null);
  const isFinished = !isCancelled && job.assignedDriverId === row.driverId;
  const { told } = row;
  if (isFinished || !told) return { row, stop: null, news: null, isFinished };
  const kind = isCancelled ? 'cancelled' : 'taken';
  return {
    row,
    stop: null,
    news: { kind, details: [], stop: told, follows: null, firstDay: dayOf(told.scheduledDate) },
  };
}

/** A stop that only got another number, or whose predecessor was finished, has not changed again. */
function isSameNews(before: StopNews | null, after: StopNews | null) {
  if (!before || !after) return before === after;
  const isMovedAgain = before.follows !== after.follows && before.stop.routePosition !== after.stop.routePosition;
  return (
    before.kind === after.kind &&
    String(before.details) === String(after.details) &&
    changedDetails(before.stop, after.stop).length === 0 &&
    !(isMovedAgain && after.details.includes('order'))
  );
}

/** Stores what was found, and gives the findings with their rows as they then are, and the first day that changed. */
export function storeNews(context: Context, driverId: number, findings: Finding[]) {
  const changedDays: string[] = [];
  const stored = findings.map((finding) => {
    const { row, news, isFinished } = finding;
    const isFresh = !isFinished && !isSameNews(row.pendingNews, news);
    if (isFresh) changedDays.push(...[row.pendingNews, news].flatMap((each) => each?.firstDay ?? []));
    const changes = isFinished
      ? untoldStop(driverId, row.jobId)
      : { pendingNews: news, changedAt: isFresh && news ? context.now.toISOString() : row.changedAt };
    saveToldStop(context.db, row, changes);
    return { ...finding, row: { ...row, ...changes } };
  });
  const [firstDay] = changedDays.toSorted();
  return {
    findings: stored,
    firstDay,
    hasChanged: firstDay !== undefined || findings.some(({ row, isFinished }) => isFinished && row.newsDay),
  };
}
