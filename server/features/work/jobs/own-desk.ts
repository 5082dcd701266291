// One who also drives has the same name at the desk and in the truck. Only the job's events tell the two apart.
import { and, desc, eq, sql } from 'drizzle-orm';
import type { Actor, Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';

type Marked = { after: Record<string, unknown> | null };

/** For an event's `after`. From the truck the actor is a plain driver, and leaves no mark. */
export const deskMark = (actor: Actor) => actor.alsoDrives && { isAtDesk: true };

export const wasAtDesk = ({ after }: Marked) => after?.isAtDesk === true;

/** Whether the actor completed the job, and not at their desk. */
export function isOwnCompletion({ db, actor }: Context, job: JobRow) {
  if (job.completedById !== actor.id) return false;
  const completes = sql`(${events.kind} = 'completed' or ${events.after} ->> 'status' = 'completed')`;
  const completion = db
    .select({ after: events.after })
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, job.id), completes))
    .orderBy(desc(events.id))
    .get();
  return !completion || !wasAtDesk(completion);
}
