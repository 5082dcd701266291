import { invalidField } from '#shared/errors.ts';
import { isPriceTyped } from '#shared/rules/work/job-price.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { differences, sentFields } from '#server/db/changes.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { SeriesRow } from '#server/db/schema/series.ts';
import { bookingColumns, saveJob } from '#server/features/work/jobs/index.ts';
import { endSeries, stopSeries } from './end-series.ts';
import { hasSameRhythm, moveSeries } from './move-series.ts';
import { repricedTemplate, templateWithTerms } from './series-terms.ts';
import { readRecurrence, startSeriesIfAsked } from './start-series.ts';
import { requireSeriesOf, saveSeries } from './store-series.ts';
import { templateOf, typedPoNumber } from './template.ts';
import { bookFromToday } from './top-up.ts';
import { dayOfVisit, isCalledOff, isWaiting, visitsOf, waitingAfter } from './visits.ts';

/** Does for a job's series what an edit of that job asks, and gives the job as it then is. */
export function carryToSeries(context: Context, seen: JobRow, job: JobRow, input: JobChanges) {
  if (job.seriesId === null) return startSeriesIfAsked(context, job, input);
  const row = requireSeriesOf(context.db, job);
  const isForLater = input.scope === 'later';

  if (isForLater && job.status === 'cancelled' && seen.status !== 'cancelled') {
    stopSeries(context, job, seen);
  } else if (input.isRecurring === false) {
    const day = dayOfVisit(job);
    endSeries(context, row, row.endDate && row.endDate < day ? row.endDate : day);
  } else if (isForLater) {
    changeLaterVisits(context, row, seen, job, input);
  } else {
    changeDates(context, row, seen, job, input);
  }
  return job;
}

/** Only the fields that this edit changed are carried over, so a later job keeps its own exceptions. */
function changeLaterVisits(context: Context, row: SeriesRow, seen: JobRow, job: JobRow, input: JobChanges) {
  const { db } = context;
  const { jobPrice: price, ...changed } = templateChanges(seen, job);
  const { time, destinationSiteId: _siteId, terms: _terms, materialId, typedTerms, ...fields } = changed;
  // A price or a PO that only came with a new size or site comes to each visit the same way, and spares a typed one.
  const jobPrice = isPriceTyped(seen) || isPriceTyped(job) ? price : undefined;
  const hasNewPo = typedPoNumber(db, seen) !== typedPoNumber(db, job);
  // A site belongs to its customer, so neither is carried without the other.
  const customerId = job.customerId !== seen.customerId || 'siteId' in fields ? job.customerId : undefined;

  // New days and times must not change which visits are the later ones.
  const laterIds = new Set(waitingAfter(visitsOf(db, row.id), seen).map(({ id }) => id));
  const before = { ...row, template: templateWithTerms(db, row, seen) };
  const edited = {
    ...row,
    ...sentFields({ customerId }),
    template: { ...before.template, ...changed, ...(hasNewPo && { poNumber: typedPoNumber(db, job) }) },
  };
  const template = repricedTemplate(context, { before, edited }, job, jobPrice);
  changeDates(context, saveSeries(context, row, { customerId, template }), seen, job, input);

  for (const later of visitsOf(db, row.id).filter((visit) => laterIds.has(visit.id) && isWaiting(visit))) {
    const schedule = time && { scheduledDate: `${dayOfVisit(later)}T${time}`, anyTime: job.anyTime };
    // The new material was checked on the edited job. The visit's old one must not refuse a new size.
    const material = materialId === undefined ? undefined : null;
    const poNumber = hasNewPo ? job.poNumber : undefined;
    const changes = { ...fields, ...schedule, customerId, jobPrice, material, poNumber };
    const columns = bookingColumns(context, fields.type ?? later.type, changes, later);
    saveJob(context, later, { ...columns, ...sentFields({ materialId, typedTerms }) });
  }
}

/** A window and a time stand in for each other, so a change from one kind to another brings the time along. */
function templateChanges(seen: JobRow, job: JobRow) {
  const template = templateOf(job);
  const changed = differences(templateOf(seen), template)?.after ?? {};
  const isOtherKind = 'timeWindow' in changed || changed.anyTime === false;
  return isOtherKind ? { ...changed, time: template.time, anyTime: template.anyTime } : changed;
}

function changeDates(context: Context, row: SeriesRow, seen: JobRow, job: JobRow, input: JobChanges) {
  const day = dayOfVisit(job);
  const rule = readRecurrence(context, input, day, row);
  const hasNewEnd = rule.endDate !== row.endDate;
  const hasNewRhythm = !hasSameRhythm(rule, row);
  const hasNewDates = hasNewRhythm || (input.scope === 'later' && day !== dayOfVisit(seen));
  if (!hasNewDates && !hasNewEnd) return;

  if (row.stoppedAt && !hasNewEnd && !hasNewRhythm) {
    const moved = moveSeries(context, row, seen, rule);
    const lastVisit = visitsOf(context.db, row.id).findLast((visit) => !isCalledOff(visit));
    saveSeries(context, moved, { endDate: lastVisit && dayOfVisit(lastVisit) });
    return;
  }

  if (rule.endDate && rule.endDate < day) throw invalidField('recurringEndDate', 'jobs.series.endBeforeJob');
  const changed = hasNewDates ? moveSeries(context, row, seen, rule) : row;
  const ended = rule.endDate ? endSeries(context, changed, rule.endDate) : changed;
  bookFromToday(context, saveSeries(context, ended, { endDate: rule.endDate, stoppedAt: null }));
}
