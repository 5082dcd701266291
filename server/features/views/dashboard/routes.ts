import { and } from 'drizzle-orm';
import { z } from 'zod';
import { blankable, day } from '#shared/schemas/fields.ts';
import { statsRecord, type Stats } from '#shared/schemas/work/jobs/jobs.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { JobStatus } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { isDaysWork } from '#server/features/dispatch/board/index.ts';
import { countDeployed } from '#server/features/work/inventory/index.ts';
import { scheduledBetween } from '#server/features/work/jobs/index.ts';
import { route } from '#server/http/route.ts';

function dayStats(context: Context, date?: string | null): Stats {
  const day = date ?? dayAt(context.now, context.timeZone);
  const statuses = context.db
    .select({ status: jobs.status })
    .from(jobs)
    .where(and(isLive, isDaysWork, scheduledBetween(day, day)))
    .all();
  const countOf = (status: JobStatus) => statuses.filter((job) => job.status === status).length;
  return {
    todayJobs: statuses.length,
    completed: countOf('completed'),
    pending: countOf('in-progress'),
    deployed: countDeployed(context),
  };
}

export const dashboardRoutes = [
  route({
    method: 'get',
    path: '/stats',
    summary: "A day's job counts, and the boxes that are out",
    permission: 'desk.read',
    query: z.object({ date: blankable(day) }),
    reply: statsRecord,
    handle: ({ context, query }) => dayStats(context, query.date),
  }),
];
