import { mayEndInYard } from '#shared/rules/dispatch/yard-loads.ts';
import type { Text, TextKey } from '#shared/texts.ts';
import { dayAt, dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { readCents, toAmount } from '#shared/values/money.ts';
import type { FieldsOf } from '#common/field-requests.ts';
import { boxFields, type BoxDraft } from '../boxes/box-draft.ts';
import { dueAt } from '../outbox/due.ts';
import type { Stop } from '../outbox/stops.ts';
import { amountDoubts, weightDoubts } from './doubts.ts';
import { hasWeight, readTicketLbs, ticketFields, type Ticket } from './ticket.ts';

const GRACE_MINUTES = 10;
const MAX_DAY_MINUTES = 25 * 60;
const HALF_DAY_MS = 12 * HOUR_MS;

export type CompletionDraft = {
  ticket: Ticket;
  isTicketLater: boolean;
  /** Why the ticket comes later. It counts only with `isTicketLater`. */
  isInYard?: boolean;
  collected: string;
  notes: string;
  boxes?: BoxDraft;
};

export const endsInYard = ({ type }: Stop, { isTicketLater, isInYard = false }: CompletionDraft) =>
  isTicketLater && isInYard && mayEndInYard(type);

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

/** A typed time names no day, so one that is ahead reads as yesterday. That is believed only of a job due by then. */
function judgeTypedTime(stop: Stop, completedAt: Date, { timeZone, now }: Clock): { problem?: TextKey; doubt?: Text } {
  // It has no seconds either, hence the minute.
  const isTooEarly = completedAt.getTime() + MINUTE_MS <= Date.parse(stop.startTime ?? stop.createdAt);
  if (isTooEarly) return { problem: stop.startTime ? 'driver.work.timeBeforeStart' : 'driver.work.timeOutsideJob' };

  const day = dayAt(completedAt, timeZone);
  const looksAhead = day < dayAt(now, timeZone) && now.getTime() - completedAt.getTime() > HALF_DAY_MS;
  if (!looksAhead) return {};
  const wasDue = stop.startTime !== null || dayOf(stop.scheduledDate) <= day;
  return wasDue ? { doubt: 'driver.doubts.yesterday' } : { problem: 'driver.work.timeOutsideJob' };
}

/** The fields to send, what is due on their day, the problems that stop them, and the doubts to put to the driver. */
export function readCompletion(stop: Stop, draft: CompletionDraft, clock: Clock) {
  const { typedTime, timeZone, now } = clock;
  const completedAt = typedTime ? latestOccurrence(typedTime, timeZone, now) : now;
  const fields: FieldsOf<'complete'> = {
    completionTime: completedAt.toISOString(),
    notes: draft.notes.trim(),
    ...boxFields(stop.type, draft.boxes),
  };
  const problems: { weight?: TextKey; collected?: TextKey; time?: TextKey } = {};
  const time = typedTime ? judgeTypedTime(stop, completedAt, clock) : {};
  if (time.problem) problems.time = time.problem;
  const doubts = time.doubt ? [time.doubt] : [];

  if (endsInYard(stop, draft)) fields.loadedInYard = 'true';
  const rule = weightRule(stop.type);
  if (rule === 'required' ? !draft.isTicketLater : hasWeight(draft.ticket)) {
    const weight = readTicketLbs(draft.ticket);
    if (weight.problem) problems.weight = weight.problem;
    else {
      Object.assign(fields, ticketFields(draft.ticket, weight.value));
      doubts.push(...weightDoubts(weight.value));
    }
  }

  // Left blank, it is recorded as not known: a driver at the gate must never be stuck on it.
  // Typed, it is sent, even if dispatch has changed how the job is paid since.
  const cents = draft.collected.trim() === '' ? undefined : readCents(draft.collected);
  if (cents?.problem) problems.collected = cents.problem;
  else if (cents) fields.collectedAmount = toAmount(cents.value);
  const due = dueAt(stop, dayAt(time.problem ? now : completedAt, timeZone));
  if (due) doubts.push(...amountDoubts(cents?.value ?? null, due.cents));
  return { fields, due, problems, doubts, isValid: Object.keys(problems).length === 0 };
}
