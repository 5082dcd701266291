import { and, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { addressKey, findSameOrKept } from '#shared/rules/records/address.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { sites, type SiteRow } from '#server/db/schema/customers.ts';

const ofCustomer = and(eq(sites.customerId, sql.placeholder('customerId')), isNull(sites.deletedAt));

const statements = prepared((db) => ({
  all: db.select().from(sites).where(ofCustomer).orderBy(desc(sites.isDefault), sites.id).prepare(),
  byId: db
    .select()
    .from(sites)
    .where(and(ofCustomer, eq(sites.id, sql.placeholder('id'))))
    .prepare(),
  byAddress: db
    .select()
    .from(sites)
    .where(and(ofCustomer, eq(sites.addressKey, sql.placeholder('key'))))
    .prepare(),
  mergedAway: db
    .select({ keptId: sites.mergedIntoId, address: sites.address, addressKey: sites.addressKey })
    .from(sites)
    .where(and(eq(sites.customerId, sql.placeholder('customerId')), isNotNull(sites.mergedIntoId)))
    .orderBy(desc(sites.id))
    .prepare(),
}));

export const sitesOf = (db: Db, customerId: number) => statements(db).all.all({ customerId });

export const findSite = (db: Db, customerId: number, id: number) => statements(db).byId.get({ customerId, id });

/** Any site, even one that was removed. For one that was merged away, the site that stands for it. */
export function siteOrHeir(db: Db, id: number) {
  const siteOf = (siteId: number) => db.select().from(sites).where(eq(sites.id, siteId)).get();
  const site = siteOf(id);
  return site?.mergedIntoId ? siteOf(site.mergedIntoId) : site;
}

/** The addresses that were merged into these sites of a customer, the latest first. */
export function mergedAddresses(db: Db, customerId: number, present: SiteRow[]) {
  return statements(db)
    .mergedAway.all({ customerId })
    .flatMap(({ keptId, ...merged }) => {
      const kept = present.find(({ id }) => id === keptId);
      return kept ? { ...merged, kept } : [];
    });
}

/** However it is written. The stored key finds most at once. */
export function findSiteAt(db: Db, customerId: number, address: string) {
  const asWritten = statements(db).byAddress.get({ customerId, key: addressKey(address) });
  if (asWritten) return asWritten;
  const present = sitesOf(db, customerId);
  return findSameOrKept(address, present, mergedAddresses(db, customerId, present));
}

export function requireSite(db: Db, customerId: number, id: number) {
  const site = findSite(db, customerId, id);
  if (!site) throw new AppError('site_not_found');
  return site;
}
