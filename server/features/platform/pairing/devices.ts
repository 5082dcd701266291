import { parseCookie } from 'cookie';
import { desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Request, Response } from 'express';
import { AppError } from '#shared/errors.ts';
import type { Device } from '#shared/schemas/platform/pairing.ts';
import { DAY_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { deviceKinds } from '#shared/values/pairing.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { devices, deviceSessions, pairingCodes, type DeviceRow } from '#server/db/schema/pairing.ts';
import { sessions, users } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { isSecure } from '#server/http/caller.ts';
import { cookieOptions, hashToken } from '#server/http/sessions.ts';
import type { Services } from '#server/services.ts';

// The longest that browsers allow. Use renews it.
const COOKIE_MS = 400 * DAY_MS;
// Each note is a synced write.
const NOTE_USE_EVERY_MS = 5 * MINUTE_MS;

const cookieName = (req: Request) => (isSecure(req) ? '__Host-hauldesk-device' : 'hauldesk-device');
const tokenOf = (req: Request) => parseCookie(req.headers.cookie ?? '')[cookieName(req)];

export function setDeviceCookie(req: Request, res: Response, token: string) {
  res.cookie(cookieName(req), token, { ...cookieOptions(req), maxAge: COOKIE_MS });
}

const selectByToken = prepared((db) =>
  db
    .select()
    .from(devices)
    .where(eq(devices.tokenHash, sql.placeholder('tokenHash')))
    .prepare(),
);

/** Revoked or not. */
export function knownDevice(db: Db, req: Request) {
  const token = tokenOf(req);
  return token ? selectByToken(db).get({ tokenHash: hashToken(token) }) : undefined;
}

/** The paired device that a request comes from, if any. */
export function deviceOf({ db }: Pick<Services, 'db'>, req: Request) {
  const device = knownDevice(db, req);
  return device?.revokedAt === null ? device : undefined;
}

export function noteUse({ db, clock, log }: Services, device: DeviceRow, req: Request, res: Response) {
  const now = clock();
  if (Math.abs(now.getTime() - Date.parse(device.lastSeenAt)) < NOTE_USE_EVERY_MS) return;
  setDeviceCookie(req, res, tokenOf(req) ?? '');
  try {
    db.update(devices).set({ lastSeenAt: now.toISOString() }).where(eq(devices.id, device.id)).run();
  } catch (error) {
    // Reading must go on when the disk is full.
    log.warn({ err: error }, "A device's last use could not be written");
  }
}

/** Each kind's name is in its browsers' `User-Agent`, and the first that is found is the most exact. */
export function kindOf(req: Request) {
  const agent = req.get('User-Agent')?.toLowerCase() ?? '';
  return deviceKinds.find((kind) => agent.includes(kind)) ?? 'other';
}

export function listDevices(db: Db): Device[] {
  const { id, userId, kind, pairedAt, lastSeenAt } = devices;
  return db
    .select({ id, userId, userName: users.name, kind, pairedAt, lastSeenAt })
    .from(devices)
    .leftJoin(users, eq(users.id, userId))
    .where(isNull(devices.revokedAt))
    .orderBy(users.name, desc(id))
    .all();
}

export function revokeDevice(context: Pick<Context, 'db' | 'actor' | 'now'>, id: number) {
  const { db, now } = context;
  const device = db.select().from(devices).where(eq(devices.id, id)).get();
  if (!device) throw new AppError('not_found');
  if (device.revokedAt) return;

  const itsSessions = db
    .select({ tokenHash: deviceSessions.tokenHash })
    .from(deviceSessions)
    .where(eq(deviceSessions.deviceId, id));
  db.delete(sessions).where(inArray(sessions.tokenHash, itsSessions)).run();
  db.delete(pairingCodes).where(eq(pairingCodes.deviceId, id)).run();
  db.update(devices).set({ revokedAt: now.toISOString() }).where(eq(devices.id, id)).run();
  recordEvent(context, { entity: 'device', entityId: id, kind: 'revoked', before: { userId: device.userId } });
}
