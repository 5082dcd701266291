import { sql, type SQL } from 'drizzle-orm';
import { addDays, dayAt } from '#shared/rules/dates.ts';
import { DAY_MS } from '#shared/rules/durations.ts';
import { jobTypes, weightRule } from '#shared/rules/job-kinds.ts';
import type { Severity } from '#shared/schemas/upkeep/monitoring.ts';
import { counted, type Check } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import { awaitsBilling, isLive, isOpenJob } from '#server/db/schema/jobs.ts';
import { pickupsWithNoBox } from '#server/features/work/inventory/check-ledger.ts';

const MOST_SUBJECTS = 10;
const LOOK_BACK_DAYS = 30;
const BILL_WITHIN_DAYS = 14;

const weighedTypes = jobTypes.filter((type) => weightRule(type) === 'required');

const daysFromToday = ({ now, timeZone }: Context, days: number) => addDays(dayAt(now, timeZone), days);

function subjectsOf(rows: { id: number }[]) {
  return rows.slice(0, MOST_SUBJECTS).map(({ id }) => ({ label: `#${id}`, link: `/monitoring?job=${id}` }));
}

/** These run every minute, so each names the index that keeps it away from the years of finished jobs. */
function jobsWhere({ db }: Context, index: string, where: SQL, severity: Severity) {
  const from = sql`from jobs indexed by ${sql.identifier(index)} where ${where}`;
  const { total } = db.get<{ total: number }>(sql`select count(*) as total ${from}`);
  const first = total > 0 ? db.all<{ id: number }>(sql`select id ${from} limit ${MOST_SUBJECTS}`) : [];
  return counted(total, { severity, subjects: subjectsOf(first) });
}

const aboutWork = { category: 'operations', minutesToFix: 10 } as const;

export const jobChecks: Check[] = [
  {
    ...aboutWork,
    id: 'stuckJobs',
    link: '/jobs?status=in-progress&sort=date-asc',
    symptoms: /progress|stuck|finish|en curso|progreso|atorad|termina/,
    measure(_services, context) {
      const aDayAgo = new Date(context.now.getTime() - DAY_MS).toISOString();
      const where = sql`${isLive} and status = 'in-progress' and coalesce(started_at, updated_at) < ${aDayAgo}`;
      return jobsWhere(context, 'jobs_status', where, 'medium');
    },
  },
  {
    ...aboutWork,
    id: 'overdueJobs',
    link: '/jobs?status=scheduled&sort=date-asc',
    symptoms: /overdue|\blate\b|missed|atras|vencid|\btarde\b/,
    measure(_services, context) {
      const where = sql`${isLive} and status = 'scheduled' and scheduled_at < ${daysFromToday(context, 0)}`;
      return jobsWhere(context, 'jobs_status', where, 'high');
    },
  },
  {
    ...aboutWork,
    id: 'unassignedJobs',
    link: '/jobs?driverId=none&status=scheduled&sort=date-asc',
    symptoms: /assign|no driver|asigna|sin conductor/,
    measure(_services, context) {
      const where = sql`${isOpenJob} and assigned_driver_id is null and scheduled_at < ${daysFromToday(context, 1)}`;
      return jobsWhere(context, 'jobs_open', where, 'medium');
    },
  },
  {
    ...aboutWork,
    id: 'missingTickets',
    link: '/dump-records?cost=none',
    symptoms: /ticket|weigh|tonnage|scale|boleta|bascula|\bpeso|tonel/,
    measure(_services, context) {
      // A full box often waits in the yard overnight, so yesterday's loads are not late yet.
      const where = sql`${awaitsBilling} and status = 'completed' and type in ${weighedTypes} and weight_lbs is null
        and service_date < ${daysFromToday(context, -1)}`;
      return jobsWhere(context, 'jobs_awaiting_billing', where, 'high');
    },
  },
  {
    ...aboutWork,
    id: 'pickupsWithNoBox',
    link: '/inventory',
    symptoms: /inventor|\bbox|dumpster|container|contenedor/,
    measure(_services, context) {
      const pickups = pickupsWithNoBox(context.db, daysFromToday(context, -LOOK_BACK_DAYS));
      return counted(pickups.length, { severity: 'low', subjects: subjectsOf(pickups) });
    },
  },
  {
    ...aboutWork,
    id: 'unbilledJobs',
    link: '/reconciliation',
    symptoms: /bill|invoice|reconcil|revenue|factur|concilia|cobr/,
    measure(_services, context) {
      const where = sql`${awaitsBilling} and service_date < ${daysFromToday(context, -BILL_WITHIN_DAYS)}`;
      return jobsWhere(context, 'jobs_awaiting_billing', where, 'medium');
    },
  },
];
