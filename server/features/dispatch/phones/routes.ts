import { eq } from 'drizzle-orm';
import type { Request } from 'express';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import {
  driverSync,
  phoneBoxes,
  phoneBoxesQuery,
  phoneBriefing,
  phoneConnection,
  phoneDay,
  phoneDayQuery,
  phoneReceipt,
  secureAccess,
} from '#shared/schemas/dispatch/phones.ts';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import type { Context } from '#server/context.ts';
import { users } from '#server/db/schema/users.ts';
import { readSettings } from '#server/db/settings.ts';
import {
  awaitsReceipt,
  confirmList,
  confirmNews,
  followDriver,
  handOut,
  noteWhileReading,
} from '#server/features/dispatch/stop-news/index.ts';
import { listDrivers } from '#server/features/platform/users/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { download, Reply, success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { certificateStatus } from '#server/http/tls/listener.ts';
import { networkAddresses } from '#server/http/tls/local-names.ts';
import { readPhoneBoxes } from './phone-boxes.ts';
import { briefPhone, readPhoneDay } from './phone-day.ts';
import { phoneStream } from './phone-stream.ts';

function recordSync({ db, actor, now }: Context) {
  db.update(users).set({ lastSyncAt: now.toISOString() }).where(eq(users.id, actor.id)).run();
}

const heldVersion = (req: Request) => req.get('If-None-Match')?.replace(/^W\/|"/g, '');

function unlessHeld(req: Request, body: { version: string }) {
  const headers = { ETag: `"${body.version}"` };
  if (body.version !== heldVersion(req)) return new Reply({ body, headers });
  return new Reply({ status: 304, headers, send: (res) => res.end() });
}

export const phoneRoutes = [
  route({
    method: 'get',
    path: '/phones/day',
    summary:
      "All that a driver's phone shows. With the version that it holds in If-None-Match: 304, or only the jobs that differ",
    permission: 'jobs.work',
    query: phoneDayQuery,
    reply: phoneDay,
    handle({ context, query, services, req }) {
      noteWhileReading(services, () => {
        followDriver(context, context.actor.id);
        handOut(context, context.actor.id);
      });
      const day = readPhoneDay(context, heldVersion(req));
      // Otherwise the phone would miss something if this reply were lost, and it sends a receipt.
      const isUpToDate = day.droppedUuids !== null && !awaitsReceipt(context.db, context.actor.id);
      if (query.isAllSent && isUpToDate) {
        noteWhileReading(services, () => recordSync(context));
        services.live.publish(['phones']);
      }
      return unlessHeld(req, day);
    },
  }),
  route({
    method: 'get',
    path: '/phones/boxes',
    summary:
      "The numbered boxes for a driver's phone, or one of them. With the version that it holds in If-None-Match: 304",
    permission: 'jobs.work',
    query: phoneBoxesQuery,
    reply: phoneBoxes,
    handle: ({ context, query, req }) => unlessHeld(req, readPhoneBoxes(context.db, query.number)),
  }),
  route({
    method: 'post',
    path: '/phones/receipt',
    summary: 'Note which news this phone has stored and its driver has seen, and whether it has sent all its work',
    permission: 'jobs.work',
    body: phoneReceipt,
    reply: okReply,
    changes: ['phones'],
    handle({ context, body }) {
      if (body.driverId !== context.actor.id) throw new AppError('not_signed_in');
      confirmNews(context.db, context.actor.id, body);
      if (body.isAllSent) recordSync(context);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/phones/events',
    summary: "Server-sent events that say when the signed-in driver's day may have changed",
    permission: 'signedIn',
    reply: 'text/event-stream',
    perform: phoneStream,
  }),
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
      confirmList(context, context.actor.id);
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
