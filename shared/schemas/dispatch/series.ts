import { z } from 'zod';

/** The dates of one series that went by while Hauldesk was not running. */
export const missedDatesRecord = z.object({
  seriesId: z.int(),
  customerName: z.string().nullable(),
  serviceAddress: z.string().nullable(),
  dates: z.array(z.string()),
});
export type MissedDates = z.infer<typeof missedDatesRecord>;
