import { and, asc, eq, inArray, sql } from 'drizzle-orm';
import { toCharges } from '#shared/rules/money/bill-lines.ts';
import { estimateFor } from '#shared/rules/money/draft-bill.ts';
import type { AwaitingJob, QueueFilters } from '#shared/schemas/money/billing/billing.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { awaitsBilling, jobs } from '#server/db/schema/jobs.ts';
import { sameTicketsFor } from '#server/features/money/dump-costs/index.ts';
import {
  jobIdBatches,
  jobIdsIn,
  jobList,
  jobView,
  loadJobDetails,
  matchesTyped,
  typedJobFirst,
} from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import { drafterFor } from './drafts.ts';
import { warningsOf } from './warnings.ts';

export function inQueue({ actor }: Context, { search, customerId, ids, after }: QueueFilters) {
  return and(
    awaitsBilling,
    // The plus makes SQLite walk the short queue, not every job that a common word matches.
    search ? sql`+(${matchesTyped(actor, search)})` : undefined,
    customerId ? eq(jobs.customerId, customerId) : undefined,
    ids ? inArray(jobs.id, ids) : undefined,
    after ? sql`(jobs.service_date, jobs.id) > (select service_date, id from jobs where id = ${after})` : undefined,
  );
}

/** The oldest work is billed first. */
export const queueOrder = ({ search }: QueueFilters) => [...typedJobFirst(search), asc(jobs.serviceDate), asc(jobs.id)];

function loadWithCharges(context: Context, ids: number[]): AwaitingJob[] {
  const draftOf = drafterFor(context.db, ids);
  const sameTicketAs = sameTicketsFor(context.db, ids);
  return loadJobDetails(context.db, ids).map((details) => {
    const draft = draftOf(details.job, details.chargeFacts);
    return Object.assign(jobView(context.actor, details), {
      charges: toCharges(draft.bill.lines),
      estimate: toAmount(estimateFor(draft.bill, details.job.dumpsterSize)),
      warnings: warningsOf(context.db, draft, sameTicketAs(details.job)),
    });
  });
}

export function listQueue(context: Context, filters: QueueFilters): List<AwaitingJob> {
  const [where, order] = [inQueue(context, filters), queueOrder(filters)];
  return {
    count: jobList(context, where, order).count,
    rows: (window) => loadWithCharges(context, jobIdsIn(context.db, where, order, window)),
  };
}

export function* queueBatches(context: Context, filters: QueueFilters) {
  for (const ids of jobIdBatches(context.db, inQueue(context, filters), queueOrder(filters)))
    yield loadWithCharges(context, ids);
}

export function hasUnbilledWork(db: Db, customerId: number) {
  const where = and(eq(jobs.customerId, customerId), awaitsBilling);
  return db.select({ id: jobs.id }).from(jobs).where(where).limit(1).get() !== undefined;
}
