import { sql, type SQL } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { MarginGroup, MarginReport } from '#shared/schemas/views/reports.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { revenueCents } from '#server/db/schema/jobs.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { hauledMaterialId } from '#server/features/work/jobs/index.ts';
import { centsForBoxLeftBy, hauled, joinDelivery, served } from './loads.ts';
import { bookSumsOf } from './sum-books.ts';

export type MarginQuestion = { group: MarginGroup; period: ServicePeriod };

const groupings: Record<MarginGroup, { join?: SQL; part: SQL; key: SQL; name: SQL }> = {
  material: {
    join: sql`left join job_facts on job_facts.job_id = jobs.id`,
    part: hauledMaterialId,
    // A material may have been given the name of one that was removed.
    key: sql`(select name from materials where id = part) collate nocase`,
    name: sql`(select name from materials where id = part)`,
  },
  driver: { part: sql`jobs.assigned_driver_id`, key: sql`part`, name: sql`(select name from users where id = part)` },
};

const counted = ['loads', 'weightLbs', 'costCents', 'billedCents', 'leftCents', 'takenCents', 'earlierCents'] as const;

/** `leftCents` of the jobs' bills is for boxes that they left. `takenCents` was billed for those that they took. */
type Sums = Record<(typeof counted)[number], number>;
type Group = Sums & { key: string | number | null; name: string | null };

function sumGroups(db: Db, { group, period }: MarginQuestion) {
  const { join, part, key, name } = groupings[group];
  const taken = centsForBoxLeftBy('delivery');
  return db.all<Group>(sql`
    with parts as (
      select ${part} as part,
        count(*) filter (where ${hauled} and jobs.type <> 'relocate') as loads,
        sum(jobs.weight_lbs) filter (where ${hauled}) as weightLbs,
        sum(jobs.dump_cost_cents) filter (where ${hauled}) as costCents,
        sum(${revenueCents}) as billedCents, sum(${centsForBoxLeftBy('jobs')}) as leftCents, sum(${taken}) as takenCents,
        sum(${taken}) filter (where delivery.service_date < ${period.from || ''}) as earlierCents
      from jobs indexed by jobs_served ${join} ${joinDelivery} where ${served(period)} group by 1)
    select ${key} as key, ${name} as name, ${sql.raw(counted.map((each) => `total(${each}) as ${each}`).join(', '))}
    from parts group by 1 order by name`);
}

const toMargin = (revenue: number, cost: number) => ({
  revenue: toAmount(revenue),
  dumpCost: toAmount(cost),
  margin: toAmount(revenue - cost),
});

function centsBesideJobs(db: Db, period: ServicePeriod) {
  if (!areBooksInUse(db)) return 0;
  const { rentCents, otherCents, creditCents } = bookSumsOf(db, period);
  return rentCents + otherCents + creditCents;
}

export function addUpMargins(db: Db, question: MarginQuestion): MarginReport {
  const groups = sumGroups(db, question);
  const all = (figure: keyof Sums) => groups.reduce((total, group) => total + group[figure], 0);
  const besideJobs = centsBesideJobs(db, question.period);
  const rows = groups
    .map((group) => ({ ...group, cents: group.billedCents - group.leftCents + group.takenCents }))
    .filter(({ loads, cents, costCents, weightLbs }) => loads || cents || costCents || weightLbs)
    .toSorted((one, other) => other.cents - other.costCents - (one.cents - one.costCents));

  return {
    rows: rows.map(({ key, name, loads, weightLbs, cents, costCents }) => ({
      key: JSON.stringify(key),
      name,
      loads,
      weightLbs,
      ...toMargin(cents, costCents),
    })),
    notHauled: toAmount(all('leftCents') - all('takenCents') + all('earlierCents')),
    deliveredEarlier: toAmount(0 - all('earlierCents')),
    besideJobs: toAmount(besideJobs),
    total: {
      loads: all('loads'),
      weightLbs: all('weightLbs'),
      ...toMargin(all('billedCents') + besideJobs, all('costCents')),
    },
  };
}
