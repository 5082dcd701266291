// The jobs that the open period must look at, as the rule of pay needs them.
import { and, between, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { JobLine, PayJob } from '#shared/rules/money/driver-pay/job-lines.ts';
import type { PayDays } from '#shared/rules/money/driver-pay/periods.ts';
import { lineOfKind } from '#shared/rules/money/line-identity.ts';
import type { Db } from '#server/db/connection.ts';
import { chargeLines, reopenedBills } from '#server/db/schema/billing.ts';
import { customers } from '#server/db/schema/customers.ts';
import { payLines, payRechecks } from '#server/db/schema/driver-pay.ts';
import { isHistory, isLive, jobAssignments, jobs } from '#server/db/schema/jobs.ts';

type Work = { id: number; description: string; job: PayJob; paid: JobLine[] };

/** The job's driver, also when a desk completed it. If it was unassigned since, the driver who completed it. */
export const driverOfWork = sql<number | null>`coalesce(${jobs.assignedDriverId}, (
  select driver_id from ${jobAssignments} where job_id = ${jobs.id} and driver_id = ${jobs.completedById}))`;

const billedBaseCents = sql<number | null>`(
  select sum(amount_cents) from ${chargeLines} where job_id = ${jobs.id} and kind = 'base')`;

export const servedIn = ({ from, to }: PayDays) => and(isLive, between(jobs.serviceDate, from, to));

function selectWork(db: Db, where: SQL | undefined) {
  const { id, type, outcome, serviceDate, serviceAddress, priceCents, reconciledAt, deletedAt } = jobs;
  return db
    .select({
      row: { id, type, outcome, serviceDate, serviceAddress, priceCents, reconciledAt, deletedAt },
      customerName: customers.name,
      driverId: driverOfWork,
      isHistory: isHistory.mapWith(Boolean),
      billedBaseCents,
      reopened: reopenedBills.bill,
    })
    .from(jobs)
    .leftJoin(customers, eq(customers.id, jobs.customerId))
    .leftJoin(reopenedBills, eq(reopenedBills.jobId, jobs.id))
    .where(where)
    .all();
}

/** The base price as billed. A reopened bill keeps the one that its clerk typed. */
function haulCentsOf({ row, billedBaseCents, reopened }: ReturnType<typeof selectWork>[number]) {
  if (row.reconciledAt) return billedBaseCents;
  return lineOfKind(reopened?.changed ?? [], 'base')?.cents ?? row.priceCents;
}

/** The work of those days, and the jobs of closed days that have changed. Only the latter can have been paid. */
export function workToPay(db: Db, days: PayDays): Work[] {
  const rechecked = db.select().from(payRechecks);
  const paid = Map.groupBy(
    db.select().from(payLines).where(inArray(payLines.jobId, rechecked)).orderBy(payLines.periodId).all(),
    (line) => line.jobId,
  );
  const found = [...selectWork(db, servedIn(days)), ...selectWork(db, inArray(jobs.id, rechecked))];

  return [...new Map(found.map((each) => [each.row.id, each])).values()].map((each) => {
    const { row, customerName, driverId } = each;
    return {
      id: row.id,
      description: customerName ?? row.serviceAddress ?? '',
      job: {
        kind: row.outcome ?? row.type,
        driverId,
        day: row.serviceDate,
        haulCents: haulCentsOf(each),
        isDeleted: row.deletedAt !== null,
        isHistory: each.isHistory,
      },
      paid: (paid.get(row.id) ?? []).flatMap(({ kind, ...line }) => (kind ? { ...line, kind } : [])),
    };
  });
}
