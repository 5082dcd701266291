import { userRecord } from '#shared/schemas/platform/users.ts';
import { recoverInput, recoveryCodeReply } from '#shared/schemas/upkeep/backups.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { forgetFailures, hashPassword, throttled } from '#server/features/platform/users/index.ts';
import { Reply } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { startSession } from '#server/http/sessions.ts';
import { adminToRecover, makeRecoveryCode, redeemRecoveryCode } from './recovery-code.ts';

export const recoveryRoutes = [
  route({
    method: 'post',
    path: '/recovery-code',
    summary: 'Make a one-time recovery code, in place of the last one',
    permission: 'admin.manage',
    reply: recoveryCodeReply,
    status: 201,
    changes: ['backups'],
    handle({ context }) {
      const code = makeRecoveryCode(context);
      // A plain body would be stored with the request's idempotency key.
      return new Reply({ send: (res) => res.json({ code }) });
    },
  }),
  route({
    method: 'post',
    path: '/recover',
    summary: "Set an admin's password with the recovery code, and sign in",
    permission: 'public',
    body: recoverInput,
    reply: userRecord,
    changes: ['backups'],
    // Counted apart from sign-ins: whoever needs this has just used those up.
    prepare: ({ services, req, body }) =>
      throttled(services, req, `recovery ${body.username}`, async () => {
        adminToRecover(services.db, body);
        return hashPassword(body.newPassword);
      }),
    handle({ context, services, body, req, res }, passwordHash) {
      const admin = redeemRecoveryCode(context, body, passwordHash);
      forgetFailures(services, admin.username);
      startSession(services, admin.id, req, res);
      return new Reply({ body: admin, headers: { 'X-Data-Epoch': dataEpoch.read(context.db) } });
    },
  }),
];
