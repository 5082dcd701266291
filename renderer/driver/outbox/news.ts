// What the driver has yet to take note of: what differs from their last look on this phone, and what the office says.
import { allDetails, changedDetails, isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import { factsOf } from '#shared/rules/views/stop-facts.ts';
import type { StopNews } from '#shared/schemas/dispatch/stop-news.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayOf } from '#shared/values/dates.ts';
import type { Day } from './records.ts';

/** It keeps the versions that it was made from, so that a tap cannot vouch for a change that came after it. */
export type UnseenNews = StopNews & { job?: Job; revision?: string };

const fromOffice = ({ news = [], seenRevisions = [] }: Day) =>
  news.filter(({ revision }) => !seenRevisions.includes(revision));

export function changesSinceLastLook(job: Job, { seen, driverId }: Day) {
  const before = seen[job.uuid];
  return before ? changedDetails(factsOf(before, driverId), factsOf(job, driverId)) : [];
}

export function newsOf(job: Job, day: Day, isWithdrawn: boolean): UnseenNews | null {
  const told = fromOffice(day).find(({ stop }) => stop.uuid === job.uuid);
  const details = allDetails(changesSinceLastLook(job, day), told?.details ?? []);
  const isNew = !day.seen[job.uuid] || told?.kind === 'new';
  if (!isWithdrawn && !isNew && details.length === 0) return null;

  const offList = told?.kind === 'cancelled' ? 'cancelled' : 'taken';
  const onList = isNew ? 'new' : 'changed';
  return {
    kind: isWithdrawn ? offList : onList,
    details,
    stop: factsOf(job),
    follows: told?.follows ?? null,
    firstDay: dayOf(job.scheduledDate),
    job,
    revision: told?.revision,
  };
}

/** Stops that left the list and have no card here: the driver knew them from a push, a text or another phone. */
export const newsWithoutCard = (day: Day): UnseenNews[] =>
  fromOffice(day).filter((news) => isTakenOff(news) && !day.withdrawn.some(({ uuid }) => uuid === news.stop.uuid));
