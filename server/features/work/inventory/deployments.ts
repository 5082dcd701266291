import { and, inArray, sql } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import type { Deployment, DeploymentFilters } from '#shared/schemas/work/inventory.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import { typedJobNumber } from '#shared/values/search.ts';
import type { Context } from '#server/context.ts';
import type { List } from '#server/http/paging.ts';
import { withDeployedBoxes } from './deployed-boxes.ts';
import { deployedSpellingsOf } from './standing-boxes.ts';

const orders = {
  newest: sql`delivered_at desc, box_id desc`,
  oldest: sql`delivered_at, box_id`,
  'fewest-days': sql`days, delivered_at desc, box_id desc`,
  'most-days': sql`days desc, delivered_at, box_id`,
};

function matches(search: string) {
  const isTheJob = sql`job_id = ${typedJobNumber(search) ?? null}`;
  const text = sql`name_key || ' ' || address_key || ' ' || lower(address)`;
  const hasEveryWord = and(
    ...plainWords(search).map((word) => sql`(instr(${text}, ${word}) or instr(address_key, ${addressKey(word)}))`),
  );
  return hasEveryWord && !search.startsWith('#') ? sql`(${isTheJob} or ${hasEveryWord})` : isTheJob;
}

function conditions(context: Context, { search, size, customerId, overdue }: DeploymentFilters) {
  const where = and(
    search ? matches(search) : undefined,
    size && size !== 'all' ? inArray(sql`size`, deployedSpellingsOf(context, size)) : undefined,
    customerId ? sql`customer_id = ${customerId}` : undefined,
    overdue ? sql`days_overdue > 0` : undefined,
  );
  return where ?? sql`true`;
}

type Row = Omit<Deployment, 'overdueCharge' | 'nextJob'> & { overdueCents: number } & (
    | { nextId: number; nextType: JobType; nextAt: string }
    | { nextId: null; nextType: null; nextAt: null }
  );

function toRecord({ overdueCents, nextId, nextType, nextAt, ...box }: Row): Deployment {
  const nextJob = nextId === null ? null : { id: nextId, type: nextType, scheduledDate: nextAt };
  return { ...box, overdueCharge: toAmount(overdueCents), nextJob };
}

export function listDeployments(context: Context, filters: DeploymentFilters): List<Deployment> {
  const { db } = context;
  const boxes = withDeployedBoxes(context);
  const where = conditions(context, filters);
  return {
    rows: ({ limit, offset }) =>
      db
        .all<Row>(
          sql`${boxes}
          select box_id as boxId, customer_id as customerId, name as customer, site_id as siteId, address, size,
            job_id as jobId, type as serviceType, status, since_day as deployedDate, completed_at as completionDate,
            max(1, days) as daysOnSite, included_days as includedDays, days_overdue as daysOverdue,
            overdue_cents as overdueCents, next_id as nextId, next_type as nextType, next_at as nextAt
          from deployed where ${where} order by ${orders[filters.sort]} limit ${limit} offset ${offset}`,
        )
        .map(toRecord),
    count: () => db.get<{ total: number }>(sql`${boxes} select count(*) as total from deployed where ${where}`).total,
  };
}

export function summariseOverdue(context: Context) {
  const { overdue, cents } = context.db.get<{ overdue: number; cents: number }>(sql`${withDeployedBoxes(context)}
    select count(*) as overdue, coalesce(sum(overdue_cents), 0) as cents from deployed where days_overdue > 0`);
  return { overdue, overdueCharges: toAmount(cents) };
}
