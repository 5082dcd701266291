// Who may come in from the internet is a fact of today, which a backup must not turn back.
import { and, eq, isNull } from 'drizzle-orm';
import { systemActor } from '#server/context.ts';
import { connect, inTransaction, type Db } from '#server/db/connection.ts';
import { devices, pairingCodes } from '#server/db/schema/pairing.ts';
import { users } from '#server/db/schema/users.ts';
import { mergeSettings, readSettings, storedSettings } from '#server/db/settings.ts';
import { revokeDevice } from './devices.ts';

/** Undefined where there is no database, or it is damaged, or from before there were devices. */
function readReplaced(file: string) {
  let db: Db | undefined;
  try {
    db = connect(file, { readonly: true });
    const paired = db
      .select({ device: devices, username: users.username })
      .from(devices)
      .leftJoin(users, eq(users.id, devices.userId))
      .where(isNull(devices.revokedAt))
      .all();
    return { paired, settings: readSettings(db) };
  } catch {
    return undefined;
  } finally {
    db?.$client.close();
  }
}

/**
 * Leaves paired exactly the devices that are paired in the data being replaced. If that is lost, as on a new PC,
 * nobody knows which were revoked, so each has to pair again.
 */
export function keepPairingAsItIs(db: Db, replacedFile: string, now: Date) {
  const { paired = [], settings } = readReplaced(replacedFile) ?? {};
  const stillPaired = new Set(paired.map(({ device }) => device.tokenHash));

  inTransaction(db, () => {
    db.delete(pairingCodes).run();
    for (const { id, tokenHash } of db.select().from(devices).all()) {
      if (!stillPaired.has(tokenHash)) revokeDevice({ db, actor: systemActor, now }, id);
    }

    for (const { device, username } of paired) {
      // Ids made since the backup will come round again, for other people and devices.
      const isTheirs = and(eq(users.username, username ?? ''), isNull(users.deletedAt));
      const userId = db.select({ id: users.id }).from(users).where(isTheirs).get()?.id ?? null;
      const row = { ...device, id: undefined, userId };
      db.insert(devices).values(row).onConflictDoUpdate({ target: devices.tokenHash, set: row }).run();
    }

    if (settings?.publicAccess !== 'paired') return;
    const { publicUrl, publicAccess } = settings;
    storedSettings.write(db, mergeSettings(readSettings(db), { publicUrl, publicAccess }));
  });
}
