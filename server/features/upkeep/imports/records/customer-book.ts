import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import type { SiteInput } from '#shared/schemas/records/customers.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers, sites, type CustomerRow } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findCustomer, findSiteAt, insertCustomer, sitesOf } from '#server/features/records/customers/index.ts';

export type Contact = Pick<CustomerRow, 'name' | 'phone' | 'email' | 'billingAddress'>;
type KnownSite = { id: number; address: string };
export type KnownCustomer = Contact & { id: number; isNew: boolean; sites: Map<string, KnownSite> };

const selectNamed = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(and(eq(customers.nameKey, sql.placeholder('key')), isNull(customers.deletedAt)))
    .orderBy(customers.id)
    .prepare(),
);

/** A name that was merged away still means the customer who remains. */
function mergedNames(db: Db) {
  const merged = db.select().from(customers).where(isNotNull(customers.mergedIntoId)).all();
  return new Map(merged.map((customer) => [customer.nameKey, customer.mergedIntoId]));
}

/** Somebody may have added the same address since the import last looked. */
function insertSite(context: Context, customerId: number, input: SiteInput & { importId: number }) {
  const known = findSiteAt(context.db, customerId, input.address);
  if (known) return known;
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'site-added', after: input });
  return context.db
    .insert(sites)
    .values({ ...input, customerId, addressKey: addressKey(input.address) })
    .returning()
    .get();
}

/**
 * The company's customers and sites, with those that the file has added so far.
 * A preview has no `importId`: it remembers what it would add, and writes nothing.
 */
export function openCustomerBook(context: Context, importId: number | null) {
  const { db } = context;
  const merged = mergedNames(db);
  const byName = new Map<string, KnownCustomer[]>();
  const byId = new Map<number, KnownCustomer>();
  // Indexing a customer for search reads all of their sites, so it waits for the end of the file.
  const toIndex = new Set<number>();
  const added = { customers: 0, sites: 0 };

  function load({ id, name, phone, email, billingAddress }: CustomerRow) {
    const knownSites = new Map(
      sitesOf(db, id).map((site) => [site.addressKey, { id: site.id, address: site.address }]),
    );
    const known = byId.get(id) ?? { id, name, phone, email, billingAddress, sites: knownSites, isNew: false };
    byId.set(id, known);
    return known;
  }

  /** Whatever its case, accents and punctuation. */
  function named(name: string) {
    const key = nameKey(name);
    let known = byName.get(key || name);
    if (!known) {
      const rows = selectNamed(db)
        .all({ key })
        .filter((row) => key || row.name === name);
      const heir = rows.length === 0 && key ? findCustomer(db, merged.get(key) ?? 0) : undefined;
      known = (heir ? [heir] : rows).map(load);
      byName.set(key || name, known);
    }
    return known;
  }

  function add(contact: Contact) {
    const namesakes = named(contact.name);
    added.customers += 1;
    const id = importId ? insertCustomer(context, { ...contact, importId }).id : -added.customers;
    if (importId) toIndex.add(id);
    const customer: KnownCustomer = { ...contact, id, isNew: true, sites: new Map() };
    namesakes.push(customer);
    return customer;
  }

  function siteAt(customer: KnownCustomer, input: SiteInput) {
    const key = addressKey(input.address);
    let site = customer.sites.get(key);
    if (!site) {
      added.sites += 1;
      site = { address: input.address, id: importId ? insertSite(context, customer.id, { ...input, importId }).id : 0 };
      customer.sites.set(key, site);
      if (importId) toIndex.add(customer.id);
    }
    return site;
  }

  return { named, add, siteAt, toIndex, added };
}
export type CustomerBook = ReturnType<typeof openCustomerBook>;
