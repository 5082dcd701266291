import { real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { boolean } from './columns.ts';

/** Where addresses lie, for a site that is saved there afterwards and for a stop that has no site. Never from Google. */
export const addressPoints = sqliteTable('address_points', {
  addressKey: text().primaryKey(),
  latitude: real().notNull(),
  longitude: real().notNull(),
  /** A person placed it, so only a person moves it. */
  isByHand: boolean(),
});

/** The addresses for which the geocoder had no match, or several. It is not asked about them again. */
export const geocoderMisses = sqliteTable('geocoder_misses', { addressKey: text().primaryKey() });
