import { and, eq, inArray, sql } from 'drizzle-orm';
import { draftBill, totalCents } from '#shared/rules/money/draft-bill.ts';
import { readDaysOff } from '#shared/rules/money/extra-days.ts';
import { blankTerms } from '#shared/rules/records/rental-terms.ts';
import type { Deployment, DeploymentFilters } from '#shared/schemas/work/inventory.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { searchFilter, typedJobNumber } from '#shared/values/search.ts';
import type { Context } from '#server/context.ts';
import { among } from '#server/db/in-json-list.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { boxStays, isStanding, materialOfBox } from '#server/db/schema/inventory.ts';
import { findSiteAt } from '#server/features/records/customers/index.ts';
import type { List } from '#server/http/paging.ts';
import { withDeployedBoxes, withoutBlankMaterial } from './deployed-boxes.ts';
import { bookedPickups, plannedStays } from './forecast.ts';
import { deployedSpellingsOf } from './standing-boxes.ts';
import { numbersOfStays, stayNumbered } from './stay-numbers.ts';

const orders = {
  newest: sql`delivered_at desc, box_id desc`,
  oldest: sql`delivered_at, box_id`,
  'fewest-days': sql`days, delivered_at desc, box_id desc`,
  'most-days': sql`days desc, delivered_at, box_id`,
};

function matches({ db }: Context, search: string) {
  const isTheOne = sql`(job_id = ${typedJobNumber(search) ?? null} or box_id = ${stayNumbered(db, search) ?? null})`;
  if (search.startsWith('#')) return isTheOne;
  const hasEveryWord = searchFilter(search);
  const siteIds = db
    .selectDistinct({ id: sites.id, address: sites.address, name: customers.name })
    .from(boxStays)
    .innerJoin(sites, eq(sites.id, boxStays.siteId))
    .innerJoin(customers, eq(customers.id, boxStays.customerId))
    .where(isStanding)
    .all()
    .flatMap(({ id, name, address }) => (hasEveryWord([name, address]) ? id : []));
  return sql`(${isTheOne} or site_id in ${among(siteIds)})`;
}

function conditions(context: Context, { search, size, customerId, address, overdue }: DeploymentFilters) {
  const where = and(
    search ? matches(context, search) : undefined,
    size && size !== 'all' ? inArray(sql`size`, deployedSpellingsOf(context, size)) : undefined,
    customerId ? sql`customer_id = ${customerId}` : undefined,
    customerId && address ? sql`site_id = ${findSiteAt(context.db, customerId, address)?.id ?? null}` : undefined,
    overdue ? sql`days_overdue > 0` : undefined,
  );
  return where ?? sql`true`;
}

/** `terms` is JSON text that may lack the blank ones, and `readyDate` that of the job booked to haul the box. */
type Rental = { deployedDate: string; terms: string; readyDate: string | null; daysOff: string | null };

const barePickup = {
  type: 'pickup',
  status: 'completed',
  dryRunReason: null,
  priceCents: null,
  terms: null,
  weightLbs: null,
  photoCount: 0,
} as const;

/** What a box has run up: the extra days that a pickup today would be billed. */
function accruedCents({ deployedDate, terms, readyDate, daysOff }: Rental, today: string) {
  const box = { sinceDay: deployedDate, terms: { ...blankTerms, ...JSON.parse(terms) }, daysOff: readDaysOff(daysOff) };
  return totalCents(draftBill({ ...barePickup, serviceDate: today, readyDate }, box, {}).lines);
}

type Row = Omit<Deployment, 'overdueCharge' | 'nextJob' | 'bookedPickup' | 'material'> &
  Rental & { material: string | null } & (
    | { nextId: number; nextType: JobType; nextAt: string }
    | { nextId: null; nextType: null; nextAt: null }
  );

function toRecord(row: Row, today: string) {
  const { terms, readyDate, daysOff, nextId, nextType, nextAt, ...box } = row;
  const nextJob = nextId === null ? null : { id: nextId, type: nextType, scheduledDate: nextAt };
  return { ...withoutBlankMaterial(box), overdueCharge: toAmount(accruedCents(row, today)), nextJob };
}

export function listDeployments(context: Context, filters: DeploymentFilters): List<Deployment> {
  const { db } = context;
  const today = dayAt(context.now, context.timeZone);
  const planned = plannedStays(context);
  const pickups = bookedPickups(planned);
  const boxes = withDeployedBoxes(context, planned);
  const where = conditions(context, filters);
  return {
    rows({ limit, offset }) {
      const rows = db.all<Row>(
        sql`${boxes}
          select box_id as boxId, customer_id as customerId, name as customer, site_id as siteId, address, size,
            (select name from materials where id = ${materialOfBox(sql`deployed.box_id`)}) as material,
            job_id as jobId, type as serviceType, status, since_day as deployedDate, completed_at as completionDate,
            max(1, days) as daysOnSite, included_days as includedDays, days_overdue as daysOverdue,
            terms, ready_date as readyDate, days_off as daysOff,
            next_id as nextId, next_type as nextType, next_at as nextAt
          from deployed where ${where} order by ${orders[filters.sort]} limit ${limit} offset ${offset}`,
      );
      const numbers = numbersOfStays(
        db,
        rows.map((row) => row.siteId),
      );
      return rows.map((row) => ({
        ...toRecord(row, today),
        ...numbers.get(row.boxId),
        bookedPickup: pickups.get(row.boxId) ?? null,
      }));
    },
    count: () => db.get<{ total: number }>(sql`${boxes} select count(*) as total from deployed where ${where}`).total,
  };
}

export function summariseOverdue(context: Context) {
  const today = dayAt(context.now, context.timeZone);
  const overdue = context.db.all<Rental>(sql`${withDeployedBoxes(context)}
    select since_day as deployedDate, terms, ready_date as readyDate, days_off as daysOff
    from deployed where days_overdue > 0`);
  const cents = overdue.reduce((total, rental) => total + accruedCents(rental, today), 0);
  return { overdue: overdue.length, overdueCharges: toAmount(cents) };
}
