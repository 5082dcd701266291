import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { addressKey, addsTown, isSamePlace } from '#shared/rules/records/address.ts';
import type { SiteInput } from '#shared/schemas/records/customers.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers, sites, type CustomerRow } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { pointAt } from '#server/features/records/addresses/index.ts';
import { findCustomer, insertCustomer, mergedAddresses, sitesOf } from '#server/features/records/customers/index.ts';
import { KnownSites, type KnownSite } from './known-sites.ts';

export type Contact = Pick<CustomerRow, 'name' | 'phone' | 'email' | 'billingAddress'>;
/** `phones` are digits, and include those of the customers who were merged into this one. */
export type KnownCustomer = Contact & { id: number; isNew: boolean; sites: KnownSites; phones: string[] };

const selectNamed = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(and(eq(customers.nameKey, sql.placeholder('key')), isNull(customers.deletedAt)))
    .orderBy(customers.id)
    .prepare(),
);

const selectSite = prepared((db) =>
  db
    .select()
    .from(sites)
    .where(
      and(
        eq(sites.customerId, sql.placeholder('customerId')),
        eq(sites.addressKey, sql.placeholder('key')),
        isNull(sites.deletedAt),
      ),
    )
    .prepare(),
);

/** A name or a phone that was merged away still means the customer who remains. */
function mergedCustomers(db: Db) {
  const rows = db.select().from(customers).where(isNotNull(customers.mergedIntoId)).all();
  const mergedInto = new Map(rows.map(({ id, mergedIntoId }) => [id, mergedIntoId]));
  function heirOf(id: number): number {
    const next = mergedInto.get(id);
    return next ? heirOf(next) : id;
  }
  const merged = rows.map(({ id, name, phone }) => ({ name, phone, heirId: heirOf(id) }));
  return {
    byName: Map.groupBy(merged, ({ name }) => nameKey(name)),
    byHeir: Map.groupBy(merged, ({ heirId }) => heirId),
  };
}

const phonesOf = (contacts: Pick<Contact, 'phone'>[]) =>
  contacts.flatMap(({ phone }) => (phone ? phoneDigits(phone) : []));

/** Somebody may have added the same address since the import last looked. */
function insertSite(context: Context, customerId: number, input: SiteInput & { importId: number }) {
  const known = selectSite(context.db).get({ customerId, key: addressKey(input.address) });
  if (known) return known;
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'site-added', after: input });
  return context.db
    .insert(sites)
    .values({ ...input, ...pointAt(context.db, input.address), customerId, addressKey: addressKey(input.address) })
    .returning()
    .get();
}

function knownSitesOf(db: Db, customerId: number) {
  const present = sitesOf(db, customerId);
  return new KnownSites(present, mergedAddresses(db, customerId, present));
}

/**
 * The company's customers and sites, with those that the file has added so far.
 * A preview has no `importId`: it remembers what it would add, and writes nothing.
 */
export function openCustomerBook(context: Context, importId: number | null) {
  const { db } = context;
  const merged = mergedCustomers(db);
  const byName = new Map<string, KnownCustomer[]>();
  const byId = new Map<number, KnownCustomer>();
  // Indexing a customer for search reads all of their sites, so it waits for the end of the file.
  const toIndex = new Set<number>();
  const added = { customers: 0, sites: 0 };

  function load({ id, name, phone, email, billingAddress }: CustomerRow) {
    const known = byId.get(id) ?? {
      id,
      name,
      phone,
      email,
      billingAddress,
      sites: knownSitesOf(db, id),
      phones: phonesOf([{ phone }, ...(merged.byHeir.get(id) ?? [])]),
      isNew: false,
    };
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
      const heirs = (key ? (merged.byName.get(key) ?? []) : []).flatMap(({ heirId }) => findCustomer(db, heirId) ?? []);
      known = [...new Set([...rows, ...heirs].map(load))];
      byName.set(key || name, known);
    }
    return known;
  }

  function add(contact: Contact) {
    const namesakes = named(contact.name);
    added.customers += 1;
    const id = importId ? insertCustomer(context, { ...contact, importId }).id : -added.customers;
    if (importId) toIndex.add(id);
    const customer: KnownCustomer = {
      ...contact,
      id,
      isNew: true,
      sites: new KnownSites(),
      phones: phonesOf([contact]),
    };
    namesakes.push(customer);
    return customer;
  }

  function siteAt(customer: KnownCustomer, input: SiteInput) {
    let site = customer.sites.find(input.address);
    if (!site) {
      added.sites += 1;
      const row = importId ? insertSite(context, customer.id, { ...input, importId }) : { id: 0, importId };
      site = customer.sites.add({ id: row.id, address: input.address, isNew: row.importId === importId });
      if (importId) toIndex.add(customer.id);
    } else if (
      input.address !== site.address &&
      addsTown(input.address, site.address) &&
      isSamePlace(input.address, site.address)
    ) {
      takeTown(site, input.address);
    }
    return site;
  }

  /** Otherwise it would match that street in every town. Only the import's own sites change in the database. */
  function takeTown(site: KnownSite, address: string) {
    site.address = address;
    if (!importId) return;
    db.update(sites)
      .set({ address, addressKey: addressKey(address) })
      .where(and(eq(sites.id, site.id), eq(sites.importId, importId)))
      .run();
  }

  return { named, add, siteAt, toIndex, added };
}
export type CustomerBook = ReturnType<typeof openCustomerBook>;
