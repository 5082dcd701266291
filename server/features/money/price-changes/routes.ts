import {
  applyInput,
  raiseInput,
  raisePreviewInput,
  raiseRecord,
  reachRecord,
} from '#shared/schemas/money/price-changes.ts';
import { route } from '#server/http/route.ts';
import { applyTo, showReach, workOnPrice } from './apply-prices.ts';
import { previewRaise, raisePrices } from './raise-prices.ts';

export const priceChangeRoutes = [
  route({
    method: 'post',
    path: '/price-changes/raise/preview',
    summary: 'The old and new prices of a raise, and the booked work that it would reach. Nothing is saved',
    permission: 'admin.manage',
    body: raisePreviewInput,
    reply: raiseRecord,
    handle: ({ context, body }) => previewRaise(context, body),
  }),
  route({
    method: 'post',
    path: '/price-changes/raise',
    summary: "Raise many prices by a percent or an amount. It takes its preview's token, which holds for one raise",
    permission: 'admin.manage',
    body: raiseInput,
    reply: raiseRecord,
    changes: ['prices', 'jobs'],
    handle: ({ context, body }) => raisePrices(context, body),
  }),
  route({
    method: 'post',
    path: '/price-changes/apply/preview',
    summary: 'The open jobs, boxes on site and series that an entry of the price book would change. Nothing is saved',
    permission: 'admin.manage',
    body: applyInput,
    reply: reachRecord,
    handle: ({ context, body }) => showReach(context.db, workOnPrice(context, body)),
  }),
  route({
    method: 'post',
    path: '/price-changes/apply',
    summary: 'Give an entry to its open jobs, boxes on site and series from a day of service, except what was typed',
    permission: 'admin.manage',
    body: applyInput,
    reply: reachRecord,
    changes: ['jobs'],
    handle: ({ context, body }) => showReach(context.db, applyTo(context, workOnPrice(context, body))),
  }),
];
