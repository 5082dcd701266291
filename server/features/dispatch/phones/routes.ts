import { and, count, eq, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import {
  driverSync,
  phoneBriefing,
  phoneConnection,
  secureAccess,
  type PhoneBriefing,
} from '#shared/schemas/dispatch/phones.ts';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import type { Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { readSettings } from '#server/db/settings.ts';
import { lateWorkForPhone } from '#server/features/dispatch/conflicts/index.ts';
import { collectsOnAnyJob } from '#server/features/dispatch/field-work/index.ts';
import { listDrivers, requireUser, toUserRecord } from '#server/features/platform/users/index.ts';
import { listDumpSites } from '#server/features/records/dump-sites/index.ts';
import { feesForDrivers } from '#server/features/records/fees/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { download, success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { certificateStatus } from '#server/http/tls/listener.ts';
import { networkAddresses } from '#server/http/tls/local-names.ts';

function briefPhone(context: Context): PhoneBriefing {
  const { db, actor, timeZone } = context;
  const isCompletedByThem = and(isLive, eq(jobs.assignedDriverId, actor.id), isNotNull(jobs.completedAt));
  const fees = feesForDrivers(db, { withPrices: collectsOnAnyJob(context) });
  return {
    user: toUserRecord(requireUser(db, actor.id)),
    timeZone,
    completedTotal: db.select({ total: count() }).from(jobs).where(isCompletedByThem).get()?.total ?? 0,
    dumpSites: listDumpSites(context).map(({ id, name, address }) => ({ id, name, address })),
    ...(fees.length > 0 && { fees }),
    ...lateWorkForPhone(context),
  };
}

function recordSync({ db, actor, now }: Context) {
  db.update(users).set({ lastSyncAt: now.toISOString() }).where(eq(users.id, actor.id)).run();
}

export const phoneRoutes = [
  route({
    method: 'get',
    path: '/phones/briefing',
    summary: "What a driver's phone needs besides its jobs",
    permission: 'jobs.work',
    reply: phoneBriefing,
    handle: ({ context }) => briefPhone(context),
  }),
  route({
    method: 'post',
    path: '/phones/synced',
    summary: 'Note that this phone has sent its work and loaded its jobs',
    permission: 'jobs.work',
    reply: okReply,
    changes: ['phones'],
    handle({ context }) {
      recordSync(context);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/phones',
    summary: "Each driver's last sync",
    permission: 'dispatch.write',
    query: pageQuery,
    reply: z.array(driverSync),
    handle(call) {
      const drivers = listDrivers(call.context.db);
      return paged(
        call,
        wholeList(drivers.map(({ id, name, username, lastSyncAt }) => ({ id, name, username, lastSyncAt }))),
      );
    },
  }),
  route({
    method: 'get',
    path: '/phones/connection',
    summary: 'The addresses and the certificate with which phones reach this PC',
    permission: 'dispatch.write',
    reply: phoneConnection,
    handle({ services }) {
      const status = certificateStatus(services);
      return {
        addresses: networkAddresses(),
        httpPort: services.ports.http ?? 0,
        httpsPort: services.ports.https ?? null,
        tunnelPort: services.ports.tunnel ?? null,
        publicUrl: readSettings(services.db).publicUrl,
        certificate: status && {
          fingerprint: status.authority.fingerprint256,
          expiresAt: status.expiresAt.toISOString(),
        },
      };
    },
  }),
  route({
    method: 'get',
    path: '/phones/secure-access',
    summary: 'The HTTPS port, for a phone that arrived over plain HTTP',
    permission: 'public',
    reply: secureAccess,
    handle: ({ services }) => ({ httpsPort: services.ports.https ?? null }),
  }),
  route({
    method: 'get',
    path: '/phones/hauldesk.crt',
    summary: 'The certificate authority that a phone has to trust',
    permission: 'public',
    reply: 'application/x-x509-ca-cert',
    perform({ services }) {
      const content = certificateStatus(services)?.authority.raw;
      if (!content) throw new AppError('not_found');
      // Inline, or an iPhone saves it as a file instead of offering to install it.
      return download({ fileName: 'hauldesk.crt', contentType: 'application/x-x509-ca-cert', content, inline: true });
    },
  }),
];
