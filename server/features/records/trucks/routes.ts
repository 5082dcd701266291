import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import {
  truckDayInput,
  truckDayParams,
  truckDayRecord,
  truckInput,
  truckRecord,
} from '#shared/schemas/records/trucks.ts';
import type { Context } from '#server/context.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { changeTruckDay } from './change-day.ts';
import { createTruck, deleteTruck, updateTruck } from './save-truck.ts';
import { showTruck, showTruckDay, showTrucks } from './show-trucks.ts';

function requireShown(context: Context, id: number) {
  const truck = showTruck(context, id);
  if (!truck) throw new AppError('not_found', { reason: 'trucks.problems.notFound' });
  return truck;
}

/** Without what changes by itself, so that a new reading does not clash with an edit. */
function typedFields(context: Context, id: number) {
  const truck = showTruck(context, id);
  if (!truck) return undefined;
  const { number, description, plate, vin, usualDriverId, isRetired } = truck;
  return { number, description, plate, vin, usualDriverId, isRetired };
}

export const truckRoutes = [
  route({
    method: 'get',
    path: '/trucks',
    summary: "List the trucks by number, each with today's driver, its odometer and what falls due",
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(truckRecord),
    handle: (call) => paged(call, wholeList(showTrucks(call.context))),
  }),
  route({
    method: 'post',
    path: '/trucks',
    summary: 'Add a truck',
    permission: 'dispatch.write',
    body: truckInput,
    reply: truckRecord,
    status: 201,
    changes: ['trucks', 'menu'],
    handle: ({ context, body }) => requireShown(context, createTruck(context, body)),
  }),
  route({
    method: 'get',
    path: '/trucks/:id',
    summary: 'One truck',
    permission: 'desk.read',
    params: idParams,
    reply: truckRecord,
    handle: ({ context, params }) => requireShown(context, params.id),
  }),
  route({
    method: 'patch',
    path: '/trucks/:id',
    summary: 'Change the fields that are sent. A retired truck has no driver from today on',
    permission: 'dispatch.write',
    params: idParams,
    body: truckInput.partial(),
    reply: truckRecord,
    changes: ['trucks'],
    edits: ({ context, params }) => typedFields(context, params.id),
    handle({ context, params, body }) {
      updateTruck(context, params.id, body);
      return requireShown(context, params.id);
    },
  }),
  route({
    method: 'delete',
    path: '/trucks/:id',
    summary: 'Remove a truck. Past days and reports keep its number',
    permission: 'admin.manage',
    params: idParams,
    reply: okReply,
    changes: ['trucks', 'menu'],
    edits: ({ context, params }) => typedFields(context, params.id),
    handle({ context, params }) {
      deleteTruck(context, params.id);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/truck-days/:date',
    summary: 'Who has which truck on a day',
    permission: 'desk.read',
    params: truckDayParams,
    reply: truckDayRecord,
    handle: ({ context, params }) => showTruckDay(context.db, params.date),
  }),
  route({
    method: 'patch',
    path: '/truck-days/:date',
    summary: 'Give a driver another truck, or none, for today or one coming day',
    permission: 'dispatch.write',
    params: truckDayParams,
    body: truckDayInput,
    reply: truckDayRecord,
    changes: ['trucks'],
    edits: ({ context, params }) => showTruckDay(context.db, params.date),
    handle({ context, params, body }) {
      changeTruckDay(context, params.date, body);
      return showTruckDay(context.db, params.date);
    },
  }),
];
