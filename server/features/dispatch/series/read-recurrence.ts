import { invalidField } from '#shared/errors.ts';
import type { Recurrence } from '#shared/rules/dispatch/recurrence.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';

/** The rule that a booking asks for. What it leaves out is kept from the present rule, if there is one. */
export function readRecurrence(
  { timeZone }: Context,
  input: JobChanges,
  startDate: string,
  kept?: Recurrence,
): Recurrence {
  const frequency = input.recurringFrequency ?? kept?.frequency;
  if (!frequency) throw invalidField('recurringFrequency', 'validation.required');

  const customDays = frequency === 'custom' ? (input.customRecurringDays ?? kept?.customDays ?? null) : null;
  if (frequency === 'custom' && !customDays) throw invalidField('customRecurringDays', 'validation.required');

  const { recurringEndDate = kept?.endDate } = input;
  const endDate = recurringEndDate ? dayOf(toSchedule(recurringEndDate, timeZone).scheduledAt) : null;
  // A series that was rebooked from its first job ends before it starts, and its leftover jobs can still be edited.
  const isKept = endDate === kept?.endDate && startDate === kept.startDate;
  if (endDate && endDate < startDate && !isKept) throw invalidField('recurringEndDate', 'validation.endBeforeStart');
  return { frequency, customDays, startDate, endDate };
}
