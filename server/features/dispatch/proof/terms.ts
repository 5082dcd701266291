import { and, eq } from 'drizzle-orm';
import { termsRecord, type SignatureTerms } from '#shared/schemas/dispatch/proof.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customerAccounts } from '#server/db/schema/accounts.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { isOnPhone } from '#server/features/dispatch/field-work/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

const stored = storedValue('signatureTerms', termsRecord.default({ isOn: false, en: '', es: '' }));

export const readTerms = (db: Db) => stored.read(db);

export function saveTerms(context: Context, terms: SignatureTerms) {
  const change = { before: { signatureTerms: readTerms(context.db) }, after: { signatureTerms: terms } };
  stored.write(context.db, terms);
  recordEvent(context, { entity: 'settings', entityId: null, kind: 'updated', ...change });
  return terms;
}

function spanishReadersOnPhone(context: Context) {
  return context.db
    .selectDistinct({ id: customerAccounts.customerId })
    .from(jobs)
    .innerJoin(customerAccounts, eq(customerAccounts.customerId, jobs.customerId))
    .where(and(isOnPhone(context), eq(customerAccounts.language, 'es')))
    .orderBy(customerAccounts.customerId)
    .all()
    .map(({ id }) => id);
}

/** Its part of a phone's day, which is nothing while signatures are off. */
export function signingForPhone(context: Context) {
  const { isOn, en, es } = readTerms(context.db);
  if (!isOn) return {};
  return es
    ? { signatureTerms: { en, es }, spanishCustomerIds: spanishReadersOnPhone(context) }
    : { signatureTerms: { en } };
}
