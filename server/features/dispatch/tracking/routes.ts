import { driverLinkInput, fleetRecord, refreshQuery, trackingRecord } from '#shared/schemas/dispatch/tracking.ts';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { readFleet } from './read-fleet.ts';
import { linkDriver, readTracking } from './tracking.ts';

export const trackingRoutes = [
  route({
    method: 'get',
    path: '/tracking',
    summary: "Today's stops, and each driver's current job and last known place",
    permission: 'admin.manage',
    reply: trackingRecord,
    handle: ({ context }) => readTracking(context),
  }),
  route({
    method: 'get',
    path: '/tracking/fleet',
    summary: "Samsara's vehicles, each with its position and driver, and what could not be read",
    permission: 'admin.manage',
    query: refreshQuery,
    reply: fleetRecord,
    perform: ({ services, t, query }) => readFleet(services, t, query.refresh),
  }),
  route({
    method: 'put',
    path: '/tracking/drivers/:id',
    summary: 'Link a user to a Samsara driver, or to none',
    permission: 'admin.manage',
    params: idParams,
    body: driverLinkInput,
    reply: okReply,
    changes: ['users'],
    handle({ context, params, body }) {
      linkDriver(context, params.id, body.samsaraDriverId);
      return success;
    },
  }),
];
