import { sql, type SQL } from 'drizzle-orm';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { counted, MAX_SUBJECTS, type Check, type Finding } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import { isLive, isOpenJob } from '#server/db/schema/jobs.ts';

export const daysFromToday = ({ now, timeZone }: Context, days: number) => addDays(dayAt(now, timeZone), days);

export function jobSubjects(rows: { id: number }[]) {
  return rows.map(({ id }) => ({ label: `#${id}`, link: `/monitoring?job=${id}` }));
}

/** These run every minute, so each names the index that keeps it away from the years of finished jobs. */
export function countJobsWhere({ db }: Context, index: string, where: SQL, severity: Finding['severity']) {
  const from = sql`from jobs indexed by ${sql.identifier(index)} where ${where}`;
  const { total } = db.get<{ total: number }>(sql`select count(*) as total ${from}`);
  const first = total > 0 ? db.all<{ id: number }>(sql`select id ${from} limit ${MAX_SUBJECTS}`) : [];
  return counted(total, { severity, subjects: jobSubjects(first) });
}

export const jobCheckDefaults = { category: 'operations', minutesToFix: 10 } as const;

export const jobChecks: Check[] = [
  {
    ...jobCheckDefaults,
    id: 'stuckJobs',
    link: '/jobs?status=in-progress&sort=date-asc',
    symptoms: /progress|stuck|finish|en curso|progreso|atorad|termina/,
    measure(_services, context) {
      const aDayAgo = new Date(context.now.getTime() - DAY_MS).toISOString();
      const where = sql`${isLive} and status = 'in-progress' and coalesce(started_at, updated_at) < ${aDayAgo}`;
      return countJobsWhere(context, 'jobs_status', where, 'medium');
    },
  },
  {
    ...jobCheckDefaults,
    id: 'overdueJobs',
    link: '/jobs?status=scheduled&sort=date-asc',
    symptoms: /overdue|\blate\b|missed|atras|vencid|\btarde\b/,
    measure(_services, context) {
      const where = sql`${isLive} and status = 'scheduled' and scheduled_at < ${daysFromToday(context, 0)}`;
      return countJobsWhere(context, 'jobs_status', where, 'high');
    },
  },
  {
    ...jobCheckDefaults,
    id: 'unassignedJobs',
    link: '/jobs?driverId=none&status=scheduled&sort=date-asc',
    symptoms: /assign|no driver|asigna|sin conductor/,
    measure(_services, context) {
      const where = sql`${isOpenJob} and assigned_driver_id is null and scheduled_at < ${daysFromToday(context, 1)}`;
      return countJobsWhere(context, 'jobs_open', where, 'medium');
    },
  },
];
