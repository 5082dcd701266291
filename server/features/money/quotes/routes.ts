import { quoteInput, quoteRecord } from '#shared/schemas/money/quotes.ts';
import { route } from '#server/http/route.ts';
import { quoteJob } from './quote-job.ts';

export const quoteRoutes = [
  route({
    method: 'post',
    path: '/quotes',
    summary: 'What a booking, or an edit of a job, would cost. Nothing is saved',
    permission: 'desk.read',
    body: quoteInput,
    reply: quoteRecord,
    onlyReads: true,
    handle: ({ context, body }) => quoteJob(context, body),
  }),
];
