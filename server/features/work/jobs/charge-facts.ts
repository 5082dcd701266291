// What a job's charges depend on beyond its own row. Tax and exemptions are read as they are now, until it is billed.
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { ratesAt, ratesOn, type TaxRate } from '#shared/rules/records/tax-rates.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import { dayOf } from '#shared/values/dates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { customerAccounts, siteAccounts } from '#server/db/schema/accounts.ts';
import { sites } from '#server/db/schema/customers.ts';
import { extras, type ExtraRow } from '#server/db/schema/extras.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';

const { customerId, taxExempt, poRequired } = customerAccounts;

const statements = prepared((db) => ({
  extras: db
    .select()
    .from(extras)
    .where(and(inJsonList(extras.jobId, 'ids'), isNull(extras.removedAt)))
    .orderBy(extras.jobId, extras.id)
    .prepare(),
  accounts: db
    .select({ customerId, taxExempt, poRequired })
    .from(customerAccounts)
    .where(and(inJsonList(customerId, 'ids'), sql`(${taxExempt} or ${poRequired})`))
    .prepare(),
  sites: db
    .select({ id: siteAccounts.siteId, taxIds: siteAccounts.taxIds })
    .from(siteAccounts)
    .where(and(inJsonList(siteAccounts.siteId, 'ids'), isNotNull(siteAccounts.taxIds)))
    .prepare(),
  // A removed site's too, so that its jobs keep their tax.
  address: db
    .select({ address: sites.address })
    .from(sites)
    .where(eq(sites.id, sql.placeholder('id')))
    .prepare(),
}));

/** A job, or a booking that is not saved. */
type Charged = Pick<JobRow, 'scheduledAt'> &
  Partial<Pick<JobRow, 'id' | 'customerId' | 'siteId' | 'serviceAddress' | 'serviceDate'>>;

export type ChargeFacts = {
  extras: ExtraRow[];
  /** The rates of the job's place, on any day. */
  rates: TaxRate[];
  account: { taxes: TaxRate[]; isTaxExempt: boolean; needsPo: boolean; lacksZip: boolean };
};

/** Reads for many jobs at once, and gives the function that answers for one of them. */
export function chargeFactsFor(db: Db, jobs: Charged[]) {
  const select = statements(db);
  const idsOf = (key: 'id' | 'customerId' | 'siteId') => ({ ids: JSON.stringify(jobs.map((job) => job[key] ?? 0)) });
  const book = readTaxBook(db);
  const extrasOf = Map.groupBy(select.extras.all(idsOf('id')), (extra) => extra.jobId);
  const accounts = new Map(select.accounts.all(idsOf('customerId')).map((row) => [row.customerId, row]));
  const siteOf = new Map((book.length > 0 ? select.sites.all(idsOf('siteId')) : []).map((site) => [site.id, site]));
  const zipOfSite = (id?: number | null) => zipOf(select.address.get({ id: id ?? 0 })?.address);
  const goesByZip = book.some(({ zips }) => zips);

  return (job: Charged): ChargeFacts => {
    const [account, site] = [accounts.get(job.customerId ?? 0), siteOf.get(job.siteId ?? 0)];
    const day = job.serviceDate ?? dayOf(job.scheduledAt);
    const needsZip = goesByZip && !site?.taxIds;
    const zip = needsZip ? (zipOf(job.serviceAddress) ?? zipOfSite(job.siteId)) : undefined;
    const rates = ratesAt(book, { zip, taxIds: site?.taxIds });
    return {
      extras: extrasOf.get(job.id ?? 0) ?? [],
      rates,
      account: {
        taxes: ratesOn(rates, day),
        isTaxExempt: account?.taxExempt ?? false,
        needsPo: account?.poRequired ?? false,
        lacksZip: needsZip && !zip && ratesOn(book, day).some(({ zips, percent }) => zips && percent > 0),
      },
    };
  };
}
