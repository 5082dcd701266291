import { eq, sql } from 'drizzle-orm';
import { joinAccounts } from '#shared/rules/records/join-accounts.ts';
import type { AccountChanges } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { customerAccounts, type AccountRow } from '#server/db/schema/accounts.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { requireAllowedFields } from './allowed-fields.ts';

const { customerId: ownerId } = customerAccounts;

const statements = prepared((db) => ({
  one: db
    .select()
    .from(customerAccounts)
    .where(eq(ownerId, sql.placeholder('id')))
    .prepare(),
  many: db.select().from(customerAccounts).where(inJsonList(ownerId, 'ids')).prepare(),
}));

const defaultAccount = (customerId: number): AccountRow => ({
  customerId,
  termsDays: null,
  billingCycle: 'monthly',
  invoiceBy: 'customer',
  defaultPaymentMethod: null,
  poRequired: false,
  creditLimitCents: null,
  onHold: false,
  taxExempt: false,
  taxExemptReason: null,
  billingEmails: null,
  language: null,
  alert: null,
  notes: null,
});

export const accountOf = (db: Db, id: number) => statements(db).one.get({ id }) ?? defaultAccount(id);

/** Reads for many customers at once, and gives the function that answers for one of them. */
export function accountsOf(db: Db, ids: number[]) {
  const rows = statements(db).many.all({ ids: JSON.stringify(ids) });
  const byId = new Map(rows.map((row) => [row.customerId, row]));
  return (id: number) => byId.get(id) ?? defaultAccount(id);
}

const fieldsOf = ({ customerId, creditLimitCents, ...account }: AccountRow) => ({
  ...account,
  creditLimit: creditLimitCents,
});

/** Only writes, and gives what changed: for a customer whom an import is making. `creditLimit` is in cents. */
export function storeAccount(db: Db, customerId: number, changes: AccountChanges) {
  const before = fieldsOf(accountOf(db, customerId));
  const changed = differences(before, changes);
  if (!changed) return undefined;

  const { creditLimit, ...account } = { ...before, ...changed.after };
  const row = { ...account, customerId, creditLimitCents: creditLimit };
  db.insert(customerAccounts).values(row).onConflictDoUpdate({ target: ownerId, set: row }).run();
  return changed;
}

/** A person's edit. Only a field that changes needs their permission. */
export function saveAccount(context: Context, customerId: number, changes: AccountChanges) {
  const changed = storeAccount(context.db, customerId, changes);
  if (!changed) return;
  requireAllowedFields(context.actor, Object.keys(changed.after));
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'account-updated', ...changed });
}

export function mergeAccounts(context: Context, { fromId, toId }: CustomerMerge) {
  const { db } = context;
  const duplicate = statements(db).one.get({ id: fromId });
  if (!duplicate) return;
  saveAccount(context, toId, joinAccounts(fieldsOf(accountOf(db, toId)), fieldsOf(duplicate)));
  db.delete(customerAccounts).where(eq(ownerId, fromId)).run();
  recordEvent(context, { entity: 'customer', entityId: toId, kind: 'account-merged', before: duplicate });
}
