import { z } from 'zod';
import {
  boardQuery,
  boardRecord,
  dayOffInput,
  movesInput,
  pinsInput,
  routeSheetQuery,
} from '#shared/schemas/dispatch/board.ts';
import { okReply } from '#shared/schemas/fields.ts';
import { jobRecord } from '#shared/schemas/work/jobs/job-record.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { moveStops, readBoard, routeSheetJobs } from './board.ts';
import { driversOffOn, setDayOff } from './days-off.ts';
import { setPin } from './pins.ts';

const today = ({ now, timeZone }: Context) => dayAt(now, timeZone);

export const boardRoutes = [
  route({
    method: 'get',
    path: '/board',
    summary: "A day's dispatch board: its drivers, its stops, and the load of its week",
    permission: 'desk.read',
    query: boardQuery,
    reply: boardRecord,
    handle: ({ context, query }) => readBoard(context, query.date ?? today(context)),
  }),
  route({
    method: 'get',
    path: '/board/route-sheets',
    summary: "A day's open, assigned jobs in driving order",
    permission: 'desk.read',
    query: routeSheetQuery,
    reply: z.array(jobRecord),
    handle: ({ context, query }) => routeSheetJobs(context, query.date ?? today(context), query.driverId),
  }),
  route({
    method: 'post',
    path: '/board/moves',
    summary: 'Assign and order stops: all of the moves, or none if a job is no longer where its move starts',
    permission: 'dispatch.write',
    body: movesInput,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, body }) => {
      moveStops(context, body.moves);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/board/days-off',
    summary: 'The ids of the drivers who are off on a day',
    permission: 'desk.read',
    query: boardQuery,
    reply: z.array(z.int()),
    handle: ({ context, query }) => driversOffOn(context.db, query.date ?? today(context)),
  }),
  route({
    method: 'post',
    path: '/board/days-off',
    summary: 'Say that a driver is off for a day, or is working after all. Their stops stay where they are',
    permission: 'dispatch.write',
    body: dayOffInput,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, body }) => {
      setDayOff(context, body);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/board/pins',
    summary: 'Pin stops, so that the planner leaves each with its driver at its number, or unpin them',
    permission: 'dispatch.write',
    body: pinsInput,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, body }) => {
      for (const stop of body.stops) setPin(context, stop, body.isPinned);
      return success;
    },
  }),
];
