import { z } from 'zod';
import { blankable, id, line, reportedTime } from './fields.ts';

/** What a phone adds to work that is not about a job. */
export const workStamp = z.object({
  occurredAt: blankable(reportedTime),
  /** The driver who did it. Under anyone else's session the answer is 401, and the phone keeps the work. */
  recordedBy: blankable(id),
  /** The epoch in which it was recorded. After a restore, a numeric id may belong to another record. */
  dataEpoch: blankable(line),
});
export type WorkStamp = z.infer<typeof workStamp>;
