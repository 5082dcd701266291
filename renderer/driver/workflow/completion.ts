import { mustCollect } from '#shared/rules/money/collecting.ts';
import type { TextKey } from '#shared/texts.ts';
import { timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { readCents, toAmount } from '#shared/values/money.ts';
import type { FieldsOf } from '#common/field-requests.ts';
import type { Stop } from '../outbox/stops.ts';
import { hasWeight, readTicketLbs, ticketFields, type Ticket } from './ticket.ts';

const GRACE_MINUTES = 10;
const MAX_DAY_MINUTES = 25 * 60;

export type CompletionDraft = { ticket: Ticket; isTicketLater: boolean; collected: string; notes: string };

/** The latest moment, up to ten minutes from now, at which the company's clock shows `HH:MM`. */
function latestOccurrence(clockTime: string, timeZone: string, now: Date) {
  const thisMinuteMs = now.getTime() - (now.getTime() % MINUTE_MS);
  for (let minutes = GRACE_MINUTES; minutes > -MAX_DAY_MINUTES; minutes -= 1) {
    const moment = new Date(thisMinuteMs + minutes * MINUTE_MS);
    if (timeOf(wallTimeAt(moment, timeZone)) === clockTime) return moment;
  }
  return now;
}

type Clock = { typedTime: string | null; timeZone: string; now: Date };

/** The fields to send, and the problem with each part of the form that keeps it from being sent. */
export function readCompletion(stop: Stop, draft: CompletionDraft, { typedTime, timeZone, now }: Clock) {
  const completedAt = typedTime ? latestOccurrence(typedTime, timeZone, now) : now;
  const fields: FieldsOf<'complete'> = { completionTime: completedAt.toISOString(), notes: draft.notes.trim() };
  const problems: { weight?: TextKey; collected?: TextKey; time?: TextKey } = {};
  // A slip of the finger into the future reads as yesterday. A typed time has no seconds, hence the minute.
  const isBeforeStart = stop.startTime && completedAt.getTime() + MINUTE_MS <= Date.parse(stop.startTime);
  if (typedTime && isBeforeStart) problems.time = 'driver.work.timeBeforeStart';

  const rule = weightRule(stop.type);
  if (rule === 'required' ? !draft.isTicketLater : rule === 'optional' && hasWeight(draft.ticket)) {
    const weight = readTicketLbs(draft.ticket);
    if (weight.problem) problems.weight = weight.problem;
    else Object.assign(fields, ticketFields(draft.ticket, weight.value));
  }

  // Left blank, it is recorded as not known: a driver at the gate must never be stuck on it.
  if (mustCollect(stop) && draft.collected.trim() !== '') {
    const cents = readCents(draft.collected);
    if (cents.problem) problems.collected = cents.problem;
    else fields.collectedAmount = toAmount(cents.value);
  }
  return { fields, problems, isValid: Object.keys(problems).length === 0 };
}
