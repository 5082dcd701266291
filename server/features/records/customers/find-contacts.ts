import { eq, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { contacts } from '#server/db/schema/accounts.ts';

const selectContacts = prepared((db) =>
  db
    .select()
    .from(contacts)
    .where(eq(contacts.customerId, sql.placeholder('customerId')))
    .orderBy(contacts.id)
    .prepare(),
);

export const contactsOf = (db: Db, customerId: number) => selectContacts(db).all({ customerId });

export const findContact = (db: Db, customerId: number, id: number) =>
  contactsOf(db, customerId).find((contact) => contact.id === id);
