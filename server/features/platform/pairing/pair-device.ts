import { createHmac, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Request, Response } from 'express';
import { AppError, invalidField } from '#shared/errors.ts';
import type { PairInput } from '#shared/schemas/platform/pairing.ts';
import { devices, pairingCodes, type PairingCodeRow } from '#server/db/schema/pairing.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireUser, toUserRecord } from '#server/features/platform/users/index.ts';
import { deviceIds } from '#server/http/caller.ts';
import { hashToken, replaceSession } from '#server/http/sessions.ts';
import type { Services } from '#server/services.ts';
import { findCode } from './codes.ts';
import { deviceOf, kindOf, setDeviceCookie } from './devices.ts';
import { isPublic } from './public-address.ts';
import { limitingGuesses } from './wrong-codes.ts';

/** Pairs the caller, unless it is paired already, and signs the code's user in on it. */
export function pairDevice(services: Services, input: PairInput, req: Request, res: Response) {
  const { db } = services;
  // Here the code would be spent on a cookie that the public address never gets.
  if (!isPublic(db, req)) throw new AppError('conflict', { reason: 'pairing.problems.notPublic' });

  const now = services.clock();
  const attempt = input.attempt ?? randomUUID();
  // Strangers can use up the guesses, but cannot keep a phone from scanning.
  const code =
    findCode(db, now, 'scannedHash', input.code, attempt) ??
    limitingGuesses(services, req, () => findCode(db, now, 'typedHash', input.code, attempt));
  if (!code) throw invalidField('code', 'pairing.problems.wrongCode');

  // The same for each repeat: a stalled first try may arrive after the second, and must not undo it.
  const token = createHmac('sha256', code.salt).update(attempt).digest('base64url');
  const deviceId = code.deviceId ?? spendCode(services, code, { attempt, token }, req);
  const device = db.select().from(devices).where(eq(devices.id, deviceId)).get();
  const hasNewToken = device?.tokenHash === hashToken(token);
  if (!hasNewToken && deviceOf(services, req)?.id !== deviceId)
    throw invalidField('code', 'pairing.problems.wrongCode');

  deviceIds.set(req, deviceId);
  replaceSession(services, code.userId, req, res);
  if (hasNewToken) setDeviceCookie(req, res, token);
  return toUserRecord(requireUser(db, code.userId));
}

function spendCode(
  services: Services,
  code: PairingCodeRow,
  secrets: { attempt: string; token: string },
  req: Request,
) {
  const { db } = services;
  const now = services.clock();
  const tokenHash = deviceOf(services, req)?.tokenHash ?? hashToken(secrets.token);
  const facts = { kind: kindOf(req), pairedAt: now.toISOString(), lastSeenAt: now.toISOString() };
  const { id: deviceId } = db
    .insert(devices)
    .values({ tokenHash, ...facts })
    .onConflictDoUpdate({ target: devices.tokenHash, set: facts })
    .returning()
    .get();
  db.update(pairingCodes)
    .set({ deviceId, attemptHash: hashToken(secrets.attempt) })
    .where(eq(pairingCodes.id, code.id))
    .run();

  const actor = requireUser(db, code.userId);
  const after = { kind: facts.kind, codeMadeById: code.madeById };
  recordEvent({ db, actor, now }, { entity: 'device', entityId: deviceId, kind: 'paired', after });
  return deviceId;
}
