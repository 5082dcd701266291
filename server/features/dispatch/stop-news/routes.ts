import { z } from 'zod';
import { boardQuery } from '#shared/schemas/dispatch/board.ts';
import { newsOnBoard, textedInput } from '#shared/schemas/dispatch/stop-news.ts';
import { okReply } from '#shared/schemas/fields.ts';
import { dayAt } from '#shared/values/dates.ts';
import { requireUser } from '#server/features/platform/users/index.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { handOut } from './hand-out.ts';
import { newsOfDay } from './show-news.ts';

export const stopNewsRoutes = [
  route({
    method: 'get',
    path: '/stop-news',
    summary: "The changed stops of a day's board, and whether each is on its driver's phone or has been seen",
    permission: 'dispatch.write',
    query: boardQuery,
    reply: z.object({ news: z.array(newsOnBoard) }),
    handle: ({ context, query }) => ({ news: newsOfDay(context, query.date ?? dayAt(context.now, context.timeZone)) }),
  }),
  route({
    method: 'post',
    path: '/stop-news/texted',
    summary: "Note that a driver's changes may have gone to them in a text message, so that undoing one is news too",
    permission: 'dispatch.write',
    body: textedInput,
    reply: okReply,
    changes: ['phones'],
    handle({ context, body }) {
      handOut(context, requireUser(context.db, body.driverId).id);
      return success;
    },
  }),
];
