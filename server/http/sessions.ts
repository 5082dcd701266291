import { createHash, randomBytes } from 'node:crypto';
import { parseCookie } from 'cookie';
import { and, eq, gt, isNull, lte, sql } from 'drizzle-orm';
import type { Request, Response } from 'express';
import type { Actor } from '../context.ts';
import { prepared, type Db } from '../db/connection.ts';
import { sessions, users } from '../db/schema/users.ts';
import type { Services } from '../services.ts';
import { isSecure } from './client.ts';

const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;
// Each renewal is a synced write, which a read should seldom have to wait for.
const RENEW_AFTER_MS = 60 * 60 * 1000;

// Cookies ignore ports, and a browser will not let plain HTTP replace a Secure cookie of the same name.
const cookieName = (req: Request) => (isSecure(req) ? '__Host-hauldesk' : 'hauldesk');
const cookieOptions = (req: Request) =>
  ({ httpOnly: true, sameSite: 'lax', secure: isSecure(req), path: '/' }) as const;

const tokenOf = (req: Request) => parseCookie(req.headers.cookie ?? '')[cookieName(req)];
const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');
const expiryLine = (now: Date) => new Date(now.getTime() - LIFETIME_MS).toISOString();

function setCookie(req: Request, res: Response, token: string) {
  res.cookie(cookieName(req), token, { ...cookieOptions(req), maxAge: LIFETIME_MS });
}

const selectSession = prepared((db) =>
  db
    .select({ id: users.id, name: users.name, role: users.role, lastUsedAt: sessions.lastUsedAt })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(
      and(
        eq(sessions.tokenHash, sql.placeholder('tokenHash')),
        gt(sessions.lastUsedAt, sql.placeholder('expiryLine')),
        isNull(users.deletedAt),
      ),
    )
    .prepare(),
);

export function findSession({ db, clock }: Services, req: Request) {
  const token = tokenOf(req);
  const session = token && selectSession(db).get({ tokenHash: hashToken(token), expiryLine: expiryLine(clock()) });
  return session ? { ...session, token } : undefined;
}

/** The signed-in user, if any. Using a session extends it. */
export function resumeSession(services: Services, req: Request, res: Response): Actor | undefined {
  const session = findSession(services, req);
  if (!session) return undefined;

  const { token, lastUsedAt, ...actor } = session;
  const now = services.clock();
  if (now.getTime() - Date.parse(lastUsedAt) > RENEW_AFTER_MS) {
    try {
      services.db
        .update(sessions)
        .set({ lastUsedAt: now.toISOString() })
        .where(eq(sessions.tokenHash, hashToken(token)))
        .run();
      setCookie(req, res, token);
    } catch (error) {
      // Reading must go on when the disk is full.
      services.log.warn({ err: error }, 'A session could not be extended');
    }
  }
  return actor;
}

export function startSession({ db, clock }: Services, userId: number, req: Request, res: Response) {
  const token = randomBytes(32).toString('base64url');
  db.insert(sessions)
    .values({ tokenHash: hashToken(token), userId, lastUsedAt: clock().toISOString() })
    .run();
  setCookie(req, res, token);
}

export function endSession(db: Db, req: Request, res: Response) {
  db.delete(sessions)
    .where(eq(sessions.tokenHash, hashToken(tokenOf(req) ?? '')))
    .run();
  res.clearCookie(cookieName(req), cookieOptions(req));
}

export function endSessionsOf(db: Db, userId: number) {
  db.delete(sessions).where(eq(sessions.userId, userId)).run();
}

export function forgetExpiredSessions(db: Db, now: Date) {
  db.delete(sessions)
    .where(lte(sessions.lastUsedAt, expiryLine(now)))
    .run();
}
