import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import { markNewsSeen } from '../outbox/day.ts';
import { newsWithoutCard, type UnseenNews } from '../outbox/news.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { route } from './route.ts';
import { runRound } from './syncing.ts';

const BUZZ_MS = [200, 100, 200];

/** Those that have left the list come first: they are the costliest to miss. */
export function listNews({ day, stops }: ReturnType<typeof phone.get>) {
  const all = [...stops.flatMap(({ unseen }) => unseen ?? []), ...(day ? newsWithoutCard(day) : [])];
  return all.toSorted((first, second) => Number(isTakenOff(second)) - Number(isTakenOff(first)));
}

export async function noteSeen(news: UnseenNews[]) {
  const { driver } = phone.get();
  if (!driver || news.length === 0) return;
  // If this cannot be stored, the jobs merely go on standing out.
  await markNewsSeen(database, driver.id, news).catch(() => undefined);
  await showStoredWork();
  if (news.some(({ revision }) => revision)) void runRound();
}

/** A card says what changed above its buttons, so to open a stop from the list is to have seen that. */
function noteOpenedStops() {
  let wasOnList = route.get().screen === '';
  route.subscribe(() => {
    const { screen, jobUuid } = route.get();
    const stop = wasOnList && phone.get().stops.find(({ uuid }) => uuid === jobUuid);
    wasOnList = screen === '';
    if (stop && stop.unseen && !stop.needsOwnTap) void noteSeen([stop.unseen]);
  });
}

function buzzAtNews() {
  let known = new Set<string | undefined>();
  phone.subscribe(() => {
    const revisions = listNews(phone.get()).map(({ revision }) => revision);
    // A browser refuses, and complains, until the page has been touched.
    if (revisions.some((each) => each && !known.has(each)) && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(BUZZ_MS);
    }
    known = new Set(revisions);
  });
}

export function followNews() {
  noteOpenedStops();
  buzzAtNews();
}
