import { z } from 'zod';
import { boardQuery } from '#shared/schemas/dispatch/board.ts';
import {
  applyPlanInput,
  cheapestPlacesRecord,
  dayRoutesRecord,
  placesQuery,
  planInput,
  planProgress,
  planRecord,
} from '#shared/schemas/dispatch/planning.ts';
import { okReply } from '#shared/schemas/fields.ts';
import { dayAt } from '#shared/values/dates.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { applyPlan } from './apply-plan.ts';
import { findPlaces } from './find-places.ts';
import { proposePlan } from './propose.ts';
import { progressOf } from './run-search.ts';
import { showRoutes } from './show-routes.ts';

export const planningRoutes = [
  route({
    method: 'get',
    path: '/board/routes',
    summary: "Where a day's open stops are, and each driver's route by straight-line estimates",
    permission: 'desk.read',
    query: boardQuery,
    reply: dayRoutesRecord,
    handle: ({ context, query }) => showRoutes(context, query.date ?? dayAt(context.now, context.timeZone)),
  }),
  route({
    method: 'get',
    path: '/board/places',
    summary: 'The three places on the board where a stop adds the fewest miles',
    permission: 'desk.read',
    query: placesQuery,
    reply: cheapestPlacesRecord,
    handle: ({ context, query }) => findPlaces(context, query),
  }),
  route({
    method: 'post',
    path: '/board/plan',
    summary: "Propose drivers and an order for a day's stops. It writes nothing, and ends if the caller hangs up",
    permission: 'dispatch.write',
    onlyReads: true,
    body: planInput,
    reply: planRecord,
    perform: ({ services, context, body, res }) => {
      const caller = new AbortController();
      if (res.closed) caller.abort();
      res.once('close', () => caller.abort());
      return proposePlan(services, context, body, caller.signal);
    },
  }),
  route({
    method: 'get',
    path: '/board/plan/:runId',
    summary: 'How far the search for a plan has come, from 0 to 1',
    permission: 'desk.read',
    params: z.object({ runId: z.uuid() }),
    reply: planProgress,
    handle: ({ services, params }) => ({ fraction: progressOf(services, params.runId) }),
  }),
  route({
    method: 'post',
    path: '/board/plan/apply',
    summary: "Make a plan's moves: all of them, or none if the day has changed since it was proposed",
    permission: 'dispatch.write',
    body: applyPlanInput,
    reply: okReply,
    changes: ['jobs'],
    handle: ({ context, body }) => {
      applyPlan(context, body);
      return success;
    },
  }),
];
