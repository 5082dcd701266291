import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { CustomerChanges, CustomerInput } from '#shared/schemas/records/customers.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { customers, type CustomerRow } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { saveAccount } from './accounts.ts';
import { requireCustomer, whyNotDeleted } from './find-customers.ts';
import { findSite } from './find-sites.ts';
import { addSite, deleteSite, updateSite } from './save-site.ts';
import { indexCustomer } from './search-index.ts';

type NewCustomer = Pick<CustomerRow, 'name'> &
  Partial<Pick<CustomerRow, 'phone' | 'email' | 'billingAddress' | 'importId'>>;

function lookupKeys({ name, phone }: Pick<NewCustomer, 'name' | 'phone'>) {
  return { nameKey: nameKey(name), phoneDigits: phoneDigits(phone ?? '') || null };
}

/** The customer cannot be searched for until `indexCustomer` has run. */
export function insertCustomer(context: Context, fields: NewCustomer) {
  const { db, now } = context;
  const customer = db
    .insert(customers)
    .values({ ...fields, ...lookupKeys(fields), createdAt: now.toISOString() })
    .returning()
    .get();
  recordEvent(context, { entity: 'customer', entityId: customer.id, kind: 'created', after: fields });
  return customer;
}

export function createCustomer(context: Context, input: CustomerInput) {
  const { name, phone, email, billingAddress, sites = [], ...account } = input;
  const customer = insertCustomer(context, { name, phone, email, billingAddress });
  saveAccount(context, customer.id, account);
  indexCustomer(context.db, customer.id);
  for (const site of sites) {
    if (site.address) addSite(context, customer.id, site);
  }
  return customer;
}

export function updateCustomer(context: Context, id: number, changes: CustomerChanges) {
  const { db } = context;
  const { name, phone, email, billingAddress, sites, removedSiteIds, ...account } = changes;
  const before = requireCustomer(db, id);
  saveAccount(context, id, account);
  saveSiteRows(context, id, { sites, removedSiteIds });
  const changed = differences(before, { name, phone, email, billingAddress });
  if (!changed) return before;

  const customer = { ...before, ...changed.after };
  const keys = lookupKeys(customer);
  db.update(customers)
    .set({ ...changed.after, ...keys })
    .where(eq(customers.id, id))
    .run();
  recordEvent(context, { entity: 'customer', entityId: id, kind: 'updated', ...changed });
  indexCustomer(db, id);

  const saved = { ...customer, ...keys };
  if (differences(before, keys)) context.hooks.customer.keysChanged(context, saved);
  return saved;
}

/** Hides the customer. Finished jobs keep the name. */
export function deleteCustomer(context: Context, id: number) {
  const { db, now } = context;
  const { name } = requireCustomer(db, id);
  const obstacle = whyNotDeleted(context, id);
  if (obstacle) throw new AppError(obstacle);

  db.update(customers).set({ deletedAt: now.toISOString() }).where(eq(customers.id, id)).run();
  recordEvent(context, { entity: 'customer', entityId: id, kind: 'deleted', before: { name } });
  indexCustomer(db, id);
}

/** For one who was deleted, and turns out to have unfinished business. */
export function restoreCustomer(context: Context, id: number) {
  const { db } = context;
  db.update(customers).set({ deletedAt: null }).where(eq(customers.id, id)).run();
  recordEvent(context, {
    entity: 'customer',
    entityId: id,
    kind: 'restored',
    after: { name: requireCustomer(db, id).name },
  });
  indexCustomer(db, id);
}

type SiteRows = Pick<CustomerChanges, 'sites' | 'removedSiteIds'>;

/** Applies the site rows of the customer dialog. A problem names its row, as `sites.2.address`. */
function saveSiteRows(context: Context, customerId: number, { sites = [], removedSiteIds = [] }: SiteRows) {
  // First, so that another row may take over a removed address.
  for (const id of removedSiteIds) {
    if (findSite(context.db, customerId, id)) deleteSite(context, customerId, id);
  }

  for (const [index, { id, ...fields }] of sites.entries()) {
    const addressField = `sites.${index}.address`;
    if (id === undefined) {
      if (fields.address) addSite(context, customerId, { ...fields, address: fields.address });
    } else if (fields.address === '') {
      throw invalidField(addressField, 'validation.required');
    } else if (Object.keys(fields).length > 0) {
      try {
        updateSite(context, customerId, id, fields);
      } catch (error) {
        const problem = error instanceof AppError && error.details.fields?.address;
        throw problem ? invalidField(addressField, problem) : error;
      }
    }
  }
}
