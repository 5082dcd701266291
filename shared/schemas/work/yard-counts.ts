import { z } from 'zod';
import { limits } from '../../limits.ts';
import { blankable, reportedTime } from '../fields.ts';
import { workStamp } from '../work-stamp.ts';

export const yardCountInput = workStamp.extend({
  uuid: blankable(z.uuid().toLowerCase()).describe(
    "The sender's own name for this count. Sent again, it adds nothing.",
  ),
  /** The walk ended at `occurredAt`. */
  startedAt: blankable(reportedTime),
  numbers: z
    .string()
    .max(10 * limits.noteLength)
    .describe('The numbers seen in the yard, one on each line.'),
});
export type YardCountInput = z.infer<typeof yardCountInput>;
