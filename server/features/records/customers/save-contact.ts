import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { ContactInput } from '#shared/schemas/records/customers.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { contacts, type ContactRow } from '#server/db/schema/accounts.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { contactsOf, findContact } from './find-contacts.ts';
import { requireCustomer } from './find-customers.ts';
import { indexCustomer } from './search-index.ts';

export function addContact(context: Context, customerId: number, input: ContactInput) {
  requireCustomer(context.db, customerId);
  const contact = context.db
    .insert(contacts)
    .values({ ...input, customerId })
    .returning()
    .get();
  afterContactChange(context, customerId, { kind: 'contact-added', after: contact });
  return contact;
}

export function updateContact(context: Context, customerId: number, id: number, changes: Partial<ContactInput>) {
  const before = requireContact(context.db, customerId, id);
  const changed = differences(before, changes);
  if (!changed) return before;

  context.db.update(contacts).set(changed.after).where(eq(contacts.id, id)).run();
  afterContactChange(context, customerId, { kind: 'contact-updated', ...changed });
  return { ...before, ...changed.after };
}

export function deleteContact(context: Context, customerId: number, id: number) {
  const before = requireContact(context.db, customerId, id);
  context.db.delete(contacts).where(eq(contacts.id, id)).run();
  afterContactChange(context, customerId, { kind: 'contact-deleted', before });
}

function requireContact(db: Db, customerId: number, id: number) {
  const contact = findContact(db, requireCustomer(db, customerId).id, id);
  if (!contact) throw new AppError('not_found', { reason: 'customers.contacts.notFound' });
  return contact;
}

function afterContactChange(
  context: Context,
  customerId: number,
  event: { kind: string; before?: object; after?: object },
) {
  indexCustomer(context.db, customerId);
  recordEvent(context, { entity: 'customer', entityId: customerId, ...event });
}

const detailsOf = ({ name, role, phone, email }: ContactRow) =>
  [name, role, phone && (phoneDigits(phone) || phone), email].map((detail) => nameKey(detail ?? ''));

/** A contact is dropped only if the customer who remains has one that says all the same. */
export function moveContacts({ db }: Context, { fromId, toId }: CustomerMerge) {
  const kept = contactsOf(db, toId).map(detailsOf);
  for (const contact of contactsOf(db, fromId)) {
    const isKnown = kept.some((known) =>
      detailsOf(contact).every((detail, index) => !detail || detail === known[index]),
    );
    if (isKnown) db.delete(contacts).where(eq(contacts.id, contact.id)).run();
  }
  db.update(contacts).set({ customerId: toId }).where(eq(contacts.customerId, fromId)).run();
}
