import { and, eq } from 'drizzle-orm';
import { pick } from 'es-toolkit/object';
import { can } from '#shared/permissions.ts';
import { changesBetween, timelineValues } from '#shared/rules/work/job-changes.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { eventExtra, extraEventKinds, oldBill, type JobEvent } from '#shared/schemas/work/jobs/timeline.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';
import { users } from '#server/db/schema/users.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import { requireJob } from './find-job.ts';
import { jobView } from './job-view.ts';
import { loadJobDetails } from './load-jobs.ts';

/** What anyone who sees the job may know happened. Every other kind counts as billing's business. */
const workKinds = new Set([
  'created',
  'imported',
  'customer-merged',
  'site-merged',
  'started',
  'completed',
  'dry-run',
  'follow-up-withdrawn',
  'follow-up-kept',
  'collection-corrected',
  'photo-added',
  'photo-removed',
  'signed',
  'receipt-issued',
  'series-started',
  'yard-dumped',
  'yard-dump-moved',
  'yard-dump-undone',
  'conflict-accepted',
  'conflict-dismissed',
  ...extraEventKinds,
]);

/** A booking is told by what it has beyond these. */
const noAgreements = {
  materialId: null,
  poNumber: null,
  typedTerms: null,
  fees: null,
  waivedFeeIds: null,
  timeWindow: null,
};

const textOrNull = (value: unknown) => (typeof value === 'string' ? value : null);

export function jobTimeline(context: Context, key: JobKey): JobEvent[] {
  const { db, actor } = context;
  const job = requireJob(context, key);
  const [details] = loadJobDetails(db, [job.id]);
  if (!details) return [];
  const present = timelineValues(jobView(actor, details));
  const materials = materialsById(db);
  const seesBilling = can(actor, 'billing.manage');

  // An event holds raw columns. Laid over the job and viewed, they show only what this user may see.
  const viewWith = (columns: object | null) => {
    const row = { ...job, ...columns };
    const names = {
      customerName: nameIn(db, customers, row.customerId),
      driverName: nameIn(db, users, row.assignedDriverId),
      material: materials.get(row.materialId ?? 0)?.name ?? null,
      loadMaterial: materials.get(row.loadMaterialId ?? 0)?.name ?? null,
    };
    return { ...jobView(actor, { ...details, job: row }), ...names };
  };

  return withSchedules(eventsOf(db, job.id), job).flatMap(({ kind, before, after, schedule, ...event }) => {
    const [from, to] =
      kind === 'created'
        ? [
            { ...after, ...noAgreements },
            { ...noAgreements, ...after },
          ]
        : [before, after];
    const viewThen = (columns: object | null) => viewWith({ ...schedule, ...columns });
    const changes = from ? changesBetween(viewThen(from), viewThen(to)).filter(({ field }) => field in present) : [];
    const seesAll = kind === 'hold-overridden' ? can(actor, 'desk.read') : seesBilling;
    const shownKind = seesAll || workKinds.has(kind) ? kind : 'updated';
    if (shownKind === 'updated' && changes.length === 0) return [];
    const reason = seesAll ? textOrNull(after?.reason) : null;
    const bill = shownKind === 'billing-reopened' && { oldBill: oldBill.safeParse(before?.lines).data };
    const extra = eventExtra.safeParse(after?.extra).data;
    return { ...event, ...bill, extra, kind: shownKind, changes, photoStep: textOrNull(after?.step), reason };
  });
}

function eventsOf(db: Db, jobId: number) {
  const { id, kind, occurredAt, receivedAt, before, after } = events;
  return db
    .select({ id, kind, occurredAt, receivedAt, before, after, actor: { id: users.id, name: users.name } })
    .from(events)
    .leftJoin(users, eq(users.id, events.actorId))
    .where(and(eq(events.entity, 'job'), eq(events.entityId, jobId)))
    .orderBy(events.id)
    .all();
}

/** Each event with the job's schedule as that event left it. What its time means depends on whether it had a window. */
function withSchedules(history: ReturnType<typeof eventsOf>, job: JobRow) {
  const columns = ['scheduledAt', 'anyTime', 'timeWindow'] as const;
  let earlier: object = pick(job, columns);
  return history
    .toReversed()
    .map((event) => {
      const schedule = earlier;
      earlier = { ...schedule, ...pick(event.before ?? {}, columns) };
      return { ...event, schedule };
    })
    .toReversed();
}

/** Deleted people keep their names in history. */
function nameIn(db: Db, table: typeof users | typeof customers, id: number | null) {
  return id === null ? null : (db.select({ name: table.name }).from(table).where(eq(table.id, id)).get()?.name ?? null);
}
