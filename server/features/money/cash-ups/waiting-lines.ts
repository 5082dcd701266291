// What the clerk is shown before a count.
import { and, eq, inArray } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { DriverCount, WaitingDrivers } from '#shared/schemas/money/cash-ups.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import type { CollectionRow } from '#server/db/schema/field-work.ts';
import { users } from '#server/db/schema/users.ts';
import { collectionsOf } from '#server/features/dispatch/field-work/index.ts';
import { listCashUps } from './show-cash-ups.ts';
import { cashUpStart } from './start.ts';
import { expectedCentsOf, jobsById, unreportedJobs, waitingCollections } from './with-drivers.ts';

/** A job's amount is expected once, of the first money that was reported for it. */
function isFirstOfJob(rows: CollectionRow[], row: CollectionRow): boolean {
  const wrong = rows.find(({ id }) => id === row.replacesId);
  return wrong ? isFirstOfJob(rows, wrong) : rows[0]?.id === row.id;
}

function collectionLines(context: Context, driverId: number) {
  const waiting = [...waitingCollections(context, driverId)].slice(0, limits.listRows);
  const records = jobsById(
    context,
    waiting.flatMap(({ collection }) => collection.jobId ?? []),
  );
  return waiting.map(({ collection, day, dueCents, bankedCents }) => {
    const job = records.get(collection.jobId ?? 0);
    const isFirst = job && isFirstOfJob(collectionsOf(context.db, job.id), collection);
    const told = job ? (isFirst ? expectedCentsOf(job, day) : 0) : null;
    return {
      collectionId: collection.id,
      job,
      day,
      isCheck: collection.method === 'check',
      expectedCents: told && Math.max(0, told - bankedCents),
      dueCents,
    };
  });
}

/** As many as one cash-up takes, the oldest first. */
export function waitingLines(context: Context, driverId: number) {
  const jobLines = unreportedJobs(context, driverId)
    .slice(0, limits.listRows)
    .map(({ job, day, expectedCents }) => {
      const isCheck = job.paymentMethod === 'check';
      return { collectionId: null, job, day, isCheck, expectedCents, dueCents: 0 };
    });
  return [...collectionLines(context, driverId), ...jobLines].toSorted((a, b) => a.day.localeCompare(b.day));
}

/** Also one who was deleted, or has another role now: they may still hold money. */
export function requireDriver(db: Db, id: number) {
  const driver = db.select({ id: users.id, name: users.name }).from(users).where(eq(users.id, id)).get();
  if (!driver) throw new AppError('user_not_found');
  return driver;
}

function jobsBilledAsPaid(db: Db, jobIds: number[]) {
  const { jobId, cause, method } = bookEntries;
  const isAssumed = and(eq(cause, 'approved'), inArray(method, ['cash', 'check']));
  const rows = db
    .select({ jobId })
    .from(bookEntries)
    .where(and(inArray(jobId, jobIds), isAssumed));
  return new Set(rows.all().map((row) => row.jobId));
}

export function showCount(context: Context, driverId: number): DriverCount {
  const { db } = context;
  const driverName = requireDriver(db, driverId).name;
  const lines = waitingLines(context, driverId);
  const billedAsPaid = jobsBilledAsPaid(
    db,
    lines.flatMap(({ job }) => job?.id ?? []),
  );
  return {
    driverId,
    driverName,
    lines: lines.map(({ job, expectedCents, dueCents, ...line }) => ({
      ...line,
      jobId: job?.id ?? null,
      customerName: job?.customer?.name ?? null,
      expected: toAmount(expectedCents),
      reported: toAmount(dueCents),
      wasBilledAsPaid: job !== undefined && billedAsPaid.has(job.id),
    })),
    lastCashUp: listCashUps(db, { driverId }).rows({ limit: 1, offset: 0 })[0] ?? null,
  };
}

export function showWaitingDrivers(context: Context): WaitingDrivers {
  const lines = [...waitingCollections(context), ...unreportedJobs(context)].toSorted((a, b) =>
    a.day.localeCompare(b.day),
  );
  const drivers = [...Map.groupBy(lines, ({ driverId }) => driverId)].map(([driverId, own]) => {
    const reported = own.filter((line) => 'collection' in line);
    return {
      driverId,
      driverName: own[0]?.driverName ?? '',
      since: own[0]?.day ?? '',
      collections: reported.length,
      reported: toAmount(reported.reduce((sum, { dueCents }) => sum + dueCents, 0)),
      unreportedJobs: own.length - reported.length,
    };
  });
  return {
    from: cashUpStart.read(context.db)?.from ?? null,
    drivers: drivers.toSorted((a, b) => a.driverName.localeCompare(b.driverName)),
  };
}
