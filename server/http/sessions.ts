import { createHash, randomBytes } from 'node:crypto';
import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import { DAY_MS, HOUR_MS } from '#shared/values/durations.ts';
import type { Actor } from '../context.ts';
import type { Db } from '../db/connection.ts';
import type { UserRow } from '../db/schema/users.ts';
import type { Services } from '../services.ts';
import { deviceIds, isSecure } from './caller.ts';
import {
  deleteSession,
  deleteSessionsIdleSince,
  keepInMemory,
  readSession,
  saveNewSession,
  saveSession,
} from './session-store.ts';

const LIFETIME_MS = 30 * DAY_MS;
// Each renewal is a synced write, which a read should seldom have to wait for.
const RENEW_AFTER_MS = HOUR_MS;

// Cookies ignore ports, and a browser will not let plain HTTP replace a Secure cookie of the same name.
const cookieName = (req: Request) => (isSecure(req) ? '__Host-hauldesk' : 'hauldesk');
export const cookieOptions = (req: Request) =>
  ({ httpOnly: true, sameSite: 'lax', secure: isSecure(req), path: '/' }) as const;

const tokenOf = (req: Request) => parseCookie(req.headers.cookie ?? '')[cookieName(req)];
const newToken = () => randomBytes(32).toString('base64url');
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');
/** The key of the caller's row in `sessions`. */
export const sessionKeyOf = (req: Request) => hashToken(tokenOf(req) ?? '');
/** A session that was last used before this has expired. */
export const expiryLine = (now: Date) => new Date(now.getTime() - LIFETIME_MS).toISOString();
const sessionRow = (token: string, userId: number, now: Date) => ({
  tokenHash: hashToken(token),
  userId,
  lastUsedAt: now.toISOString(),
});

function setCookie(req: Request, res: Response, token: string) {
  res.cookie(cookieName(req), token, { ...cookieOptions(req), maxAge: LIFETIME_MS });
}

export function findSession({ db, clock }: Services, req: Request) {
  const token = tokenOf(req);
  const session = token && readSession(db, hashToken(token));
  return session && session.lastUsedAt > expiryLine(clock()) ? { ...session, token } : undefined;
}

/** Signing in, reading and signing out must go on when the disk is full. Answers whether the write worked. */
function tryToWrite({ log }: Services, write: () => void) {
  try {
    write();
    return true;
  } catch (error) {
    log.warn({ err: error }, 'A session could not be written');
    return false;
  }
}

/** The signed-in user, if any. Using a session extends it. */
export function resumeSession(services: Services, req: Request, res: Response): Actor | undefined {
  const session = findSession(services, req);
  if (!session) return undefined;

  const { token, lastUsedAt, ...actor } = session;
  const now = services.clock();
  // Either way: one that was dated ahead would never be renewed, and its cookie would run out.
  if (Math.abs(now.getTime() - Date.parse(lastUsedAt)) > RENEW_AFTER_MS) {
    const renewed = sessionRow(token, actor.id, now);
    if (tryToWrite(services, () => saveSession(services.db, renewed))) setCookie(req, res, token);
  }
  return actor;
}

/** Part of the caller's transaction, such as the one that makes the first admin. */
export function startSession({ db, clock }: Services, userId: number, req: Request, res: Response) {
  const token = newToken();
  saveNewSession(db, sessionRow(token, userId, clock()), deviceIds.get(req));
  setCookie(req, res, token);
}

/** Like `startSession`, and ends the one that the caller came with. */
export function replaceSession(services: Services, userId: number, req: Request, res: Response) {
  deleteSession(services.db, sessionKeyOf(req));
  startSession(services, userId, req, res);
}

/** Call it outside a transaction, where a full disk would show only at the commit. */
export function startSessionEvenIfUnsaved(services: Services, user: UserRow, req: Request, res: Response) {
  const token = newToken();
  const session = sessionRow(token, user.id, services.clock());
  const save = () => saveNewSession(services.db, session, deviceIds.get(req));
  if (!tryToWrite(services, save)) keepInMemory(services.db, session, user);
  setCookie(req, res, token);
}

export function endSession(services: Services, req: Request, res: Response) {
  // Also one that has expired, which a clock put right would bring back.
  const tokenHash = sessionKeyOf(req);
  if (readSession(services.db, tokenHash)) tryToWrite(services, () => deleteSession(services.db, tokenHash));
  res.clearCookie(cookieName(req), cookieOptions(req));
}

export const forgetExpiredSessions = (db: Db, now: Date) => deleteSessionsIdleSince(db, expiryLine(now));
