import { connectionTest } from '#shared/schemas/platform/settings.ts';
import {
  geocoderStatus,
  lookUpInput,
  lookUpReply,
  pinInput,
  pinQuery,
  pinRecord,
} from '#shared/schemas/records/addresses.ts';
import { route } from '#server/http/route.ts';
import { placingStatus } from './background-placing.ts';
import { lookUp, testGeocoder } from './geocode.ts';
import { pinnedAddress, placePin, showPin } from './pins.ts';

export const pinRoutes = [
  route({
    method: 'get',
    path: '/places/pin',
    summary: 'Where a site, a dump site, an address or the yard is on the map',
    permission: 'dispatch.write',
    query: pinQuery,
    reply: pinRecord,
    handle: ({ context, query }) => showPin(context.db, query),
  }),
  route({
    method: 'put',
    path: '/places/pin',
    summary: 'Place a site, a dump site, an address or the yard on the map by hand',
    permission: 'dispatch.write',
    body: pinInput,
    reply: pinRecord,
    changes: ['customers', 'locations', 'settings'],
    edits: ({ context, body }) => pinnedAddress(context.db, body),
    handle: ({ context, body }) => placePin(context, body),
  }),
  route({
    method: 'post',
    path: '/places/look-up',
    summary: 'Ask the geocoder where an address is. Nothing is saved',
    permission: 'dispatch.write',
    body: lookUpInput,
    reply: lookUpReply,
    perform: ({ services, t, body }) => lookUp(services, t, body.address),
  }),
  route({
    method: 'get',
    path: '/places/geocoder',
    summary: 'What the geocoder has left to place, and what holds it up',
    permission: 'admin.manage',
    reply: geocoderStatus,
    handle: ({ services, t }) => placingStatus(services, t),
  }),
  route({
    method: 'post',
    path: '/places/geocoder/test',
    summary: 'Whether the geocoder answers',
    permission: 'admin.manage',
    reply: connectionTest,
    perform: ({ services, t }) => testGeocoder(services, t),
  }),
];
