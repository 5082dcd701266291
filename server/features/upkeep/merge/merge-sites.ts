import { sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { invalidField } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSite, indexCustomer, requireCustomer, requireSite } from '#server/features/records/customers/index.ts';
import { customerRules } from '#server/table-rules.ts';
import { foldSite } from './fold-sites.ts';

export function requireSitePair(db: Db, customerId: number, keptId: number, duplicateId: number) {
  const kept = requireSite(db, requireCustomer(db, customerId).id, keptId);
  const duplicate = findSite(db, customerId, duplicateId);
  if (!duplicate) throw invalidField('duplicateId', 'errors.site_not_found');
  if (duplicateId === keptId) throw invalidField('duplicateId', 'merge.sameSite');
  return { kept, duplicate };
}

/** Makes two sites of one customer into one, which keeps its address. */
export function mergeSites(context: Context, customerId: number, keptId: number, duplicateId: number) {
  const { kept, duplicate } = requireSitePair(context.db, customerId, keptId, duplicateId);
  return joinSites(context, duplicate, kept);
}

export function joinSites(context: Context, duplicate: SiteRow, twin: SiteRow) {
  const { db, hooks } = context;
  const { customerId } = twin;
  const isDefault = twin.isDefault || (duplicate.isDefault && !duplicate.deletedAt);
  const kept = foldSite(context, duplicate, { ...twin, isDefault });

  const merge = { fromId: customerId, toId: customerId, foldedSites: new Map([[duplicate.id, kept.id]]) };
  hooks.job.savingMany(db, () => {
    for (const { table, siteColumns, mergeSites: mergeOwnWay } of customerRules(hooks.tables)) {
      mergeOwnWay?.(context, merge);
      for (const { name } of siteColumns) {
        const column = sql.identifier(toSnakeCase(name));
        db.run(sql`update ${table} set ${column} = ${kept.id} where ${column} = ${duplicate.id}`);
      }
    }
    hooks.customer.siteChanged(context, kept);
  });

  const event = { kind: 'sites-merged', before: duplicate, after: { keptId: kept.id } };
  recordEvent(context, { entity: 'customer', entityId: customerId, ...event });
  indexCustomer(db, customerId);
  return kept;
}
