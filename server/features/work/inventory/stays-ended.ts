import { and, between, eq, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { sites } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';

export type SiteSpan = { siteId: number; from: string; until?: string };

const { placeholder } = sql;

const selectEnded = prepared((db) =>
  db
    .select({ boxId: boxStays.boxId, sizeKey: boxStays.sizeKey, endMoveId: boxStays.endMoveId })
    .from(sites)
    .crossJoin(boxStays)
    .where(
      and(
        eq(sites.id, placeholder('siteId')),
        eq(boxStays.customerId, sites.customerId),
        eq(boxStays.siteId, sites.id),
        between(boxStays.endedAt, placeholder('from'), placeholder('until')),
      ),
    )
    .orderBy(boxStays.endedAt)
    .prepare(),
);

/** The stays that ended at a site within a span of time, the earliest first. */
export const staysEnded = (db: Db, span: SiteSpan) => selectEnded(db).all({ until: '9999', ...span });
