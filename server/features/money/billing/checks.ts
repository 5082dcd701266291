import { sql } from 'drizzle-orm';
import { jobTypes, weightRule } from '#shared/values/job-kinds.ts';
import { damageCheck, type Check } from '#server/checks.ts';
import { awaitsBilling } from '#server/db/schema/jobs.ts';
import { dayAtTheDump, isLoadInYard } from '#server/db/schema/yard-dumps.ts';
import { jobCheckDefaults, countJobsWhere, daysFromToday } from '#server/features/work/jobs/index.ts';
import { clearWrongMarks, wronglyMarkedJobs } from './changed-invoices.ts';

const BILL_WITHIN_DAYS = 14;

const weighedTypes = jobTypes.filter((type) => weightRule(type) === 'required');

export const billingChecks: Check[] = [
  {
    ...jobCheckDefaults,
    id: 'missingTickets',
    link: '/dump-records?cost=none',
    symptoms: /ticket|weigh|tonnage|scale|boleta|bascula|\bpeso|tonel/,
    measure(_services, context) {
      // A full box often waits in the yard overnight, so yesterday's loads are not late yet.
      const yesterday = daysFromToday(context, -1);
      const where = sql`${awaitsBilling} and status = 'completed' and type in ${weighedTypes} and weight_lbs is null
        and service_date < ${yesterday} and ${dayAtTheDump} < ${yesterday} and not ${isLoadInYard}`;
      return countJobsWhere(context, 'jobs_awaiting_billing', where, 'high');
    },
  },
  {
    ...jobCheckDefaults,
    id: 'unbilledJobs',
    link: '/reconciliation',
    symptoms: /bill|invoice|reconcil|revenue|factur|concilia|cobr/,
    measure(_services, context) {
      const where = sql`${awaitsBilling} and service_date < ${daysFromToday(context, -BILL_WITHIN_DAYS)}`;
      return countJobsWhere(context, 'jobs_awaiting_billing', where, 'medium');
    },
  },
  damageCheck({
    id: 'unexportedInvoices',
    link: '/history?toExport=true',
    symptoms: /quickbooks|export/,
    find: (context) =>
      wronglyMarkedJobs(context.db).map(({ id, invoiceNumber }) => ({
        label: `#${id} (${invoiceNumber})`,
        link: `/history?job=${id}`,
      })),
    repair: (context) => clearWrongMarks(context),
  }),
];
