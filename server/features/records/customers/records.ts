// Customers and sites as the API shows them: each row with its account.
import type { Customer, Site } from '#shared/schemas/records/customers.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import type { AccountRow, SiteAccountRow } from '#server/db/schema/accounts.ts';
import type { CustomerRow, SiteRow } from '#server/db/schema/customers.ts';
import { accountOf, accountsOf } from './accounts.ts';
import { siteAccountOf, siteAccountsOf } from './site-accounts.ts';

function customerWith(
  { id, name, phone, email, billingAddress, createdAt }: CustomerRow,
  { customerId, creditLimitCents, ...account }: AccountRow,
): Customer {
  const incomplete = !phone || !billingAddress;
  return {
    id,
    name,
    phone,
    email,
    billingAddress,
    incomplete,
    createdAt,
    ...account,
    creditLimit: toAmount(creditLimitCents),
  };
}

function siteWith(
  { addressKey, importId, mergedIntoId, deletedAt, ...site }: SiteRow,
  { poNumber, taxIds }: SiteAccountRow,
): Site {
  return { ...site, poNumber, taxIds };
}

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export const toCustomerRecord = (db: Db, row: CustomerRow) => customerWith(row, accountOf(db, row.id));

export function toCustomerRecords(db: Db, rows: CustomerRow[]) {
  const account = accountsOf(db, idsOf(rows));
  return rows.map((row) => customerWith(row, account(row.id)));
}

export const toSiteRecord = (db: Db, row: SiteRow) => siteWith(row, siteAccountOf(db, row.id));

export function toSiteRecords(db: Db, rows: SiteRow[]) {
  const account = siteAccountsOf(db, idsOf(rows));
  return rows.map((row) => siteWith(row, account(row.id)));
}
