import { real, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Where chosen suggestions lie, for the site that is saved at that address afterwards. Never from Google. */
export const addressPoints = sqliteTable('address_points', {
  addressKey: text().primaryKey(),
  latitude: real().notNull(),
  longitude: real().notNull(),
});
