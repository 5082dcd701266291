// What planning a day goes by: the yard, the dumps, the shift and a few time windows.
import { and, between, eq, isNotNull } from 'drizzle-orm';
import { addDays, dayAt, dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { FIRST_STOP, windowSortTime } from '#shared/values/time-window.ts';
import type { Context } from '../context.ts';
import type { Db } from '../db/connection.ts';
import { sites } from '../db/schema/customers.ts';
import { dumpSites } from '../db/schema/dump-sites.ts';
import { isOpenJob, jobFacts, jobs } from '../db/schema/jobs.ts';
import { readSettings } from '../db/settings.ts';
import { updateSettings } from '../features/platform/settings/index.ts';
import * as madeUp from './made-up.ts';
import type { SeededPriceBook } from './price-book.ts';

/** What today's open stops need, with some to spare for whoever looks around first. */
const HOURS_LEFT_TODAY = 6;

export function seedDumpSites(db: Db, { materials }: SeededPriceBook) {
  return madeUp.dumpSites.map((dump) => {
    const { takes, ...columns } = dump;
    const materialIds = takes && materials.filter(({ name }) => takes.includes(name)).map(({ id }) => id);
    const { id } = db
      .insert(dumpSites)
      .values({ ...columns, materialIds })
      .returning()
      .get();
    return { ...dump, id };
  });
}

export function seedPlanning(context: Context) {
  const { db, now, timeZone } = context;
  const hour = Number.parseInt(timeOf(wallTimeAt(now, timeZone)), 10);
  const { yard, planning } = readSettings(db);
  // Today is always a few stops in, so a company that is made in the afternoon works late.
  const untilDone = (hour + HOURS_LEFT_TODAY - Number.parseInt(planning.shiftStart, 10)) * 60;
  const shiftMinutes = Math.min(24 * 60, Math.max(planning.shiftMinutes, untilDone));
  if (!yard) updateSettings(context, { yard: madeUp.yard, planning: { shiftMinutes } });

  const today = dayAt(now, timeZone);
  const isWaiting = and(isOpenJob, eq(jobs.status, 'scheduled'), isNotNull(jobs.siteId));
  const waiting = db
    .select()
    .from(jobs)
    .where(and(isWaiting, between(jobs.scheduledAt, today, addDays(today, 4))))
    .all();
  for (const job of waiting.filter(({ anyTime }) => anyTime)) {
    const day = dayOf(job.scheduledAt);
    const timeWindow = (day === today ? windowsLeftAt(hour) : windowsAhead)[job.routePosition ?? 0];
    if (!timeWindow) continue;
    db.update(jobFacts).set({ timeWindow }).where(eq(jobFacts.jobId, job.id)).run();
    db.update(jobs)
      .set({ scheduledAt: `${day}T${windowSortTime(timeWindow)}` })
      .where(eq(jobs.id, job.id))
      .run();
  }

  // One new customer is not on the map yet.
  const firstVisit = waiting.find(
    ({ siteId, type, assignedDriverId }) =>
      type === 'drop-off' &&
      !assignedDriverId &&
      siteId &&
      db.select().from(jobs).where(eq(jobs.siteId, siteId)).all().length === 1,
  );
  if (firstVisit?.siteId)
    db.update(sites).set({ latitude: null, longitude: null }).where(eq(sites.id, firstVisit.siteId)).run();
}

type WindowsByPosition = Record<number, string | undefined>;

const windowsAhead: WindowsByPosition = { 1: FIRST_STOP, 2: '08:00 to 10:00', 3: 'AM', 5: 'PM' };

const clock = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** A window that has passed could never be kept. */
function windowsLeftAt(hour: number): WindowsByPosition {
  const from = Math.max(hour, 7);
  return from > 19 ? {} : { 5: `${clock(from)} to ${clock(from + 3)}`, 6: `before ${clock(from + 4)}` };
}
