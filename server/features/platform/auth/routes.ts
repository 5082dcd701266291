import { okReply } from '#shared/schemas/fields.ts';
import { loginInput, registerInput, setupStatus } from '#shared/schemas/platform/auth.ts';
import { userRecord, type User } from '#shared/schemas/platform/users.ts';
import type { Db } from '#server/db/connection.ts';
import { readSettings } from '#server/db/settings.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { hashPassword, requireUser, toUserRecord } from '#server/features/platform/users/index.ts';
import { Reply, success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { endSession, startSession, startSessionEvenIfUnsaved } from '#server/http/sessions.ts';
import { checkCredentials, needsSetup, registerFirstAdmin, requireSetupToken } from './accounts.ts';

export const signedIn = (db: Db, user: User) =>
  new Reply({ body: user, headers: { 'X-Data-Epoch': dataEpoch.read(db) } });

const loginAt = <Path extends string>(path: Path) =>
  route({
    method: 'post',
    path,
    summary: 'Sign in with a phone number and password',
    permission: 'public',
    body: loginInput,
    reply: userRecord,
    async perform({ services, body, req, res }) {
      const user = await checkCredentials(services, req, body);
      startSessionEvenIfUnsaved(services, user, req, res);
      return signedIn(services.db, toUserRecord(user));
    },
  });

export const authRoutes = [
  loginAt('/login'),
  loginAt('/auth/login'),
  route({
    method: 'post',
    path: '/logout',
    summary: 'End this session',
    permission: 'public',
    reply: okReply,
    perform({ services, req, res }) {
      endSession(services, req, res);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/user',
    summary: 'The signed-in user',
    permission: 'signedIn',
    reply: userRecord,
    handle: ({ context }) => toUserRecord(requireUser(context.db, context.actor.id)),
  }),
  route({
    method: 'get',
    path: '/setup',
    summary: 'Whether the first admin is still to be made',
    permission: 'public',
    reply: setupStatus,
    handle: ({ context: { db, timeZone } }) => ({
      needed: needsSetup(db),
      timeZone,
      companyName: readSettings(db).company.name,
    }),
  }),
  route({
    method: 'post',
    path: '/register',
    summary: 'Make the first admin. Works once, with the set-up token',
    permission: 'public',
    body: registerInput,
    reply: userRecord,
    status: 201,
    changes: ['users', 'settings'],
    prepare({ services, body }) {
      requireSetupToken(services, body.setupToken);
      return hashPassword(body.password);
    },
    handle({ context, services, body, req, res }, passwordHash) {
      const admin = registerFirstAdmin(context, body, passwordHash);
      startSession(services, admin.id, req, res);
      return signedIn(context.db, admin);
    },
  }),
];
