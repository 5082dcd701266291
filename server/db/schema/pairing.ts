import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { deviceKinds } from '#shared/values/pairing.ts';
import { rowId } from './columns.ts';
import { sessions, users } from './users.ts';

/** A phone or browser that may use the public address. A revoked one stays, so that it can be told so. */
export const devices = sqliteTable(
  'devices',
  {
    id: rowId(),
    tokenHash: text().notNull(),
    /** Who last signed in on it. Null when a restore took their account away. */
    userId: integer().references(() => users.id),
    kind: text({ enum: deviceKinds }).notNull(),
    pairedAt: text().notNull(),
    lastSeenAt: text().notNull(),
    revokedAt: text(),
  },
  (table) => [uniqueIndex('devices_token').on(table.tokenHash)],
);
export type DeviceRow = typeof devices.$inferSelect;

/** The sessions that were started on a device, and end when it is revoked. */
export const deviceSessions = sqliteTable(
  'device_sessions',
  {
    tokenHash: text()
      .primaryKey()
      .references(() => sessions.tokenHash, { onDelete: 'cascade' }),
    deviceId: integer()
      .notNull()
      .references(() => devices.id),
  },
  (table) => [index('device_sessions_device').on(table.deviceId)],
);

export const pairingCodes = sqliteTable('pairing_codes', {
  id: rowId(),
  typedHash: text().notNull(),
  scannedHash: text().notNull(),
  userId: integer()
    .notNull()
    .references(() => users.id),
  madeById: integer()
    .notNull()
    .references(() => users.id),
  /** Of both people's passwords and roles. The code ends when it no longer matches. */
  accountsHash: text().notNull(),
  /** Goes into the device's token, so that a phone cannot choose its own. */
  salt: text().notNull(),
  madeAt: text().notNull(),
  /** With `deviceId`, once used: the one attempt that may be repeated. */
  attemptHash: text(),
  deviceId: integer().references(() => devices.id),
});
export type PairingCodeRow = typeof pairingCodes.$inferSelect;
