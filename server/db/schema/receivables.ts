import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { rowId } from './columns.ts';
import { customers } from './customers.ts';
import { users } from './users.ts';

/** What a customer said when called about their balance. */
export const callNotes = sqliteTable(
  'call_notes',
  {
    id: rowId(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    note: text(),
    promisedDate: text(),
    createdAt: text().notNull(),
    createdById: integer().references(() => users.id),
  },
  (call) => [index('call_notes_customer').on(call.customerId)],
);
