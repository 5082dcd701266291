import { z } from 'zod';
import { jobChanges } from '../work/jobs/jobs.ts';

/** The dates of one series that went by while Hauldesk was not running. */
export const missedDatesRecord = z.object({
  seriesId: z.int(),
  customerName: z.string().nullable(),
  serviceAddress: z.string().nullable(),
  dates: z.array(z.string()),
});
export type MissedDates = z.infer<typeof missedDatesRecord>;

/** The part of an edit that decides the days of the later visits. */
export const seriesPreviewInput = jobChanges.pick({
  scheduledDate: true,
  recurringFrequency: true,
  customRecurringDays: true,
  recurringEndDate: true,
});
export type SeriesPreviewInput = z.infer<typeof seriesPreviewInput>;

export const seriesPreviewRecord = z.object({
  /** The days of the later visits that wait to be done, in order. */
  dates: z.array(z.string()),
  /** Null when the series goes on. */
  endDate: z.string().nullable(),
});
export type SeriesPreview = z.infer<typeof seriesPreviewRecord>;
