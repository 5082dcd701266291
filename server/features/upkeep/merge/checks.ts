// Rows that name a customer, site or driver who is gone. An import that ran during a merge or a delete could leave them.
import { and, eq, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import { damageCheck } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites, type SiteRow } from '#server/db/schema/customers.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSiteAt, indexCustomer, restoreCustomer, whyNotDeleted } from '#server/features/records/customers/index.ts';
import { jobSubjects } from '#server/features/work/jobs/index.ts';
import { customerRules } from '#server/table-rules.ts';
import { moveRecords } from './merge-customers.ts';
import { joinSites } from './merge-sites.ts';

function mergedCustomersWithRows({ db, hooks }: Context) {
  const hasRows = customerRules(hooks.tables).flatMap(({ table, customerColumns }) =>
    customerColumns.map((column) => sql`exists (select 1 from ${table} where ${column} = ${customers.id})`),
  );
  const merged = db
    .select()
    .from(customers)
    .where(and(isNotNull(customers.mergedIntoId), or(...hasRows)))
    .all();
  return merged.flatMap(({ id, name, mergedIntoId: heirId }) => (heirId ? { id, name, heirId } : []));
}

/** The sites that the merge folded away and that a customer's rows still name, each with the site that stands for it. */
function foldedSitesOf({ db, hooks }: Context, customerId: number, heirId: number) {
  const isNamed = customerRules(hooks.tables).flatMap(({ table, customerColumns: [owner], siteColumns }) =>
    // A row that names only a site goes with that site.
    owner
      ? siteColumns.map((column) => sql`${sites.id} in (select ${column} from ${table} where ${owner} = ${customerId})`)
      : [],
  );
  const hidden = db
    .select()
    .from(sites)
    .where(and(isNotNull(sites.deletedAt), or(...isNamed)))
    .all();
  return hidden.flatMap((site): [number, number][] => {
    const twin = findSiteAt(db, heirId, site.address);
    return twin ? [[site.id, twin.id]] : [];
  });
}

/** Those whom a delete would refuse today. */
function deletedCustomersInUse(context: Context) {
  const isDeleted = and(isNotNull(customers.deletedAt), isNull(customers.mergedIntoId));
  const deleted = context.db.select().from(customers).where(isDeleted).all();
  return deleted.filter(({ id }) => whyNotDeleted(context, id));
}

function deletedSitesInUse(context: Context) {
  const deleted = context.db.select().from(sites).where(isNotNull(sites.deletedAt)).all();
  return deleted.filter(({ id, customerId }) => whyNotDeleted(context, customerId, id));
}

function restoreSite(context: Context, site: SiteRow) {
  const { id, customerId, address } = site;
  const twin = findSiteAt(context.db, customerId, address);
  if (twin) return void joinSites(context, site, twin);

  context.db.update(sites).set({ deletedAt: null, mergedIntoId: null, isDefault: false }).where(eq(sites.id, id)).run();
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'site-restored', after: { address } });
  indexCustomer(context.db, customerId);
}

function jobsOfFormerDrivers(db: Db) {
  return db
    .select({ id: jobs.id, driverId: users.id })
    .from(users)
    .innerJoin(jobs, and(isOpenJob, eq(jobs.assignedDriverId, users.id)))
    .where(or(isNotNull(users.deletedAt), and(ne(users.role, 'driver'), eq(users.alsoDrives, false))))
    .all();
}

const customerLink = (id: number) => `/customers/${id}`;
const symptoms = /merge|deleted|vanish|missing (job|box|customer)|combin|fusion|elimin|desaparec/;

export const strandedRowChecks = [
  damageCheck({
    id: 'mergedCustomerRows',
    link: '/customers',
    symptoms,
    find: (context) =>
      mergedCustomersWithRows(context).map(({ name, heirId }) => ({ label: name, link: customerLink(heirId) })),
    repair(context) {
      for (const { id, heirId } of mergedCustomersWithRows(context)) {
        moveRecords(context, id, heirId, foldedSitesOf(context, id, heirId));
        indexCustomer(context.db, heirId);
      }
    },
  }),
  damageCheck({
    id: 'deletedCustomerRows',
    link: '/customers',
    symptoms,
    find: (context) =>
      deletedCustomersInUse(context).map(({ name }) => ({
        label: name,
        link: `/jobs?${new URLSearchParams({ search: name })}`,
      })),
    repair(context) {
      for (const { id } of deletedCustomersInUse(context)) restoreCustomer(context, id);
    },
  }),
  damageCheck({
    id: 'deletedSiteRows',
    link: '/customers',
    symptoms,
    find: (context) =>
      deletedSitesInUse(context).map(({ address, customerId }) => ({ label: address, link: customerLink(customerId) })),
    repair(context) {
      for (const site of deletedSitesInUse(context)) restoreSite(context, site);
    },
  }),
  damageCheck({
    id: 'formerDriverJobs',
    link: '/jobs',
    symptoms: /deleted driver|former driver|not on the board|conductor eliminado/,
    find: ({ db }) => jobSubjects(jobsOfFormerDrivers(db)),
    repair(context) {
      const driverIds = new Set(jobsOfFormerDrivers(context.db).map(({ driverId }) => driverId));
      for (const id of driverIds) context.hooks.user.stopsDriving(context, id);
    },
  }),
];
