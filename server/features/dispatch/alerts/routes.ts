import { z } from 'zod';
import { alertedDriver, alertsOffer, subscriptionInput } from '#shared/schemas/dispatch/alerts.ts';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import { readSettings } from '#server/db/settings.ts';
import { listDrivers } from '#server/features/platform/users/index.ts';
import { languageOf } from '#server/http/caller.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { sessionKeyOf } from '#server/http/sessions.ts';
import { queueAlert } from './queue-alerts.ts';
import { pushKeys, subscribe, subscriptionsOf } from './subscriptions.ts';

export const alertRoutes = [
  route({
    method: 'get',
    path: '/alerts',
    summary: 'Whether phones can get alerts, and the key to subscribe with',
    permission: 'signedIn',
    reply: alertsOffer,
    perform: async ({ context: { db } }) => ({
      publicKey: readSettings(db).alerts.enabled ? (await pushKeys(db)).publicKey : null,
    }),
  }),
  route({
    method: 'post',
    path: '/alerts/subscription',
    summary: "Alert this phone of changes to its user's stops, for as long as they are signed in on it",
    permission: 'signedIn',
    body: subscriptionInput,
    reply: okReply,
    changes: ['phones'],
    handle({ context, body, req }) {
      const sessionKey = sessionKeyOf(req);
      subscribe(context.db, sessionKey, languageOf(req), body);
      if (body.test) queueAlert(context, { driverId: context.actor.id, sessionKey, about: 'test' });
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/alerts/drivers',
    summary: "How many of each driver's phones get alerts",
    permission: 'dispatch.write',
    query: pageQuery,
    reply: z.array(alertedDriver),
    handle(call) {
      const { context } = call;
      const drivers = listDrivers(context.db);
      return paged(
        call,
        wholeList(drivers.map(({ id, name }) => ({ id, name, phoneCount: subscriptionsOf(context, id).length }))),
      );
    },
  }),
];
