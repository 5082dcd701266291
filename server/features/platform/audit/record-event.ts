import { sql } from 'drizzle-orm';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { events } from '#server/db/schema/system.ts';

type Event = {
  entity:
    | 'job'
    | 'series'
    | 'customer'
    | 'user'
    | 'dump-site'
    | 'address'
    | 'inventory'
    | 'price'
    | 'material'
    | 'fee'
    | 'tax'
    | 'truck'
    | 'truck-upkeep'
    | 'book-entry'
    | 'rent'
    | 'bill-run'
    | 'cash-up'
    | 'deposit'
    | 'landfill-statement'
    | 'driver-pay'
    | 'settings'
    | 'device'
    | 'outbound'
    | 'backup'
    | 'import';
  entityId: number | null;
  /** A past-tense word or two: `created`, `photo-added`. */
  kind: string;
  /** The fields that changed, under their column names. Never a secret. */
  before?: object;
  after?: object;
  /** When a driver acted, if that was not now. */
  occurredAt?: string;
};

const insertEvent = prepared((db) =>
  db
    .insert(events)
    .values({
      entity: sql.placeholder('entity'),
      entityId: sql.placeholder('entityId'),
      kind: sql.placeholder('kind'),
      actorId: sql.placeholder('actorId'),
      occurredAt: sql.placeholder('occurredAt'),
      receivedAt: sql.placeholder('receivedAt'),
      before: sql.placeholder('before'),
      after: sql.placeholder('after'),
    })
    .prepare(),
);

/** Appends to the event log. Call it in the transaction that makes the change. */
export function recordEvent(
  { db, actor, now }: Pick<Context, 'db' | 'actor' | 'now'>,
  { before, after, occurredAt, ...event }: Event,
) {
  const receivedAt = now.toISOString();
  insertEvent(db).run({
    ...event,
    actorId: userIdOf(actor),
    occurredAt: occurredAt ?? receivedAt,
    receivedAt,
    before: before ?? null,
    after: after ?? null,
  });
}
