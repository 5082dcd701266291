import { z } from 'zod';
import {
  driverLinkInput,
  fleetRecord,
  linkedTruckRecord,
  refreshQuery,
  trackingRecord,
  truckLinkInput,
} from '#shared/schemas/dispatch/tracking.ts';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { linkVehicle } from '#server/features/records/trucks/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { trucksWithLinks } from './linked-trucks.ts';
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
  route({
    method: 'get',
    path: '/tracking/trucks',
    summary: "The trucks in service, each with its Samsara vehicle and today's driver",
    permission: 'admin.manage',
    query: pageQuery,
    reply: z.array(linkedTruckRecord),
    handle: (call) => paged(call, wholeList(trucksWithLinks(call.context))),
  }),
  route({
    method: 'put',
    path: '/tracking/trucks/:id',
    summary: 'Link a truck to a Samsara vehicle, or to none',
    permission: 'admin.manage',
    params: idParams,
    body: truckLinkInput,
    reply: okReply,
    changes: ['trucks', 'tracking'],
    edits: ({ context, params }) => trucksWithLinks(context).find(({ id }) => id === params.id),
    handle({ context, params, body }) {
      linkVehicle(context, params.id, body.samsaraVehicleId);
      return success;
    },
  }),
];
