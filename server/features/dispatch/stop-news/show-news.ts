import { lte } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { newsText } from '#shared/rules/dispatch/stop-news-text.ts';
import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { toldStops, type ToldStopRow } from '#server/db/schema/stop-news.ts';
import { toldStopsOf, unseenNews } from './told-stops.ts';

/** After this, a phone that has not heard of a stop's leaving is no longer in use. */
const REMINDED_DAYS = 7;

const stateOf = ({ pendingNews, state }: ToldStopRow): NewsOnBoard['state'] =>
  pendingNews || !state || state === 'sent' ? 'not-on-phone' : state;

/** `day` is the earliest that the change bears on: for a stop put off until next week, the day that it left. */
export function unseenChanges({ db }: Pick<Context, 'db'>, driverId: number) {
  return toldStopsOf(db, driverId).flatMap((row) => {
    const news = unseenNews(row);
    if (!news || !row.changedAt) return [];
    const { jobId, changedAt } = row;
    const text = (t: TFunction) => newsText(news, t);
    return { jobId, changedAt, day: news.firstDay, text };
  });
}

/** The news of the stops on a day's board, and of those that have left it. */
export function newsOfDay({ db, now, timeZone }: Context, date: string): NewsOnBoard[] {
  const today = dayAt(now, timeZone);
  const rows = db.select().from(toldStops).where(lte(toldStops.newsDay, date)).all();
  return rows.flatMap((row) => {
    const news = unseenNews(row) ?? row.sentNews;
    if (!news) return [];
    const state = stateOf(row);
    const day = dayOf(news.stop.scheduledDate);
    const hasCard = !isTakenOff(news) && (day === date || (day < date && day < today));
    // A late stop stood on the board of the day on which it was changed, and a phone that has not heard still shows it.
    const changedOn = dayAt(row.changedAt ?? now, timeZone);
    const isStillUnheard = state === 'not-on-phone' && date === today && changedOn >= addDays(today, -REMINDED_DAYS);
    const hasLeft = news.firstDay === date || changedOn === date || isStillUnheard;
    return hasCard || hasLeft ? { ...news, driverId: row.driverId, state } : [];
  });
}
