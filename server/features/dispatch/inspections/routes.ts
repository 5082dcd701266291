import { z } from 'zod';
import {
  certificationInput,
  inspectionInput,
  inspectionRecord,
  inspectionsQuery,
  refilingInput,
  reviewInput,
  truckCondition,
  withdrawalInput,
} from '#shared/schemas/dispatch/inspections.ts';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { paged } from '#server/http/paging.ts';
import { Reply, success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { truckConditions } from './conditions.ts';
import { certifyDefects, refileReport, withdrawCertification } from './decide.ts';
import { receiveReport, receiveReview } from './receive.ts';
import { reportList, showReport } from './reports.ts';

export const inspectionRoutes = [
  route({
    method: 'get',
    path: '/inspections',
    summary: 'Inspection reports, the latest first',
    permission: 'desk.read',
    query: inspectionsQuery,
    reply: z.array(inspectionRecord),
    handle: (call) => paged(call, reportList(call.context.db, call.query)),
  }),
  route({
    method: 'get',
    path: '/inspections/:id',
    summary: 'An inspection report, with its certifications and reviews',
    permission: 'desk.read',
    params: idParams,
    reply: inspectionRecord,
    handle: ({ context, params }) => showReport(context.db, params.id),
  }),
  route({
    method: 'get',
    path: '/truck-conditions',
    summary: 'The trucks that are grounded, have other defects, or have a repair that no driver has signed for',
    permission: 'desk.read',
    reply: z.array(truckCondition),
    handle: ({ context }) => truckConditions(context.db),
  }),
  route({
    method: 'post',
    path: '/inspections',
    summary: 'Report on a truck. A safety defect grounds it',
    permission: 'jobs.work',
    actAs: actForDriver,
    body: inspectionInput,
    reply: z.object({ id: z.int() }),
    status: 201,
    changes: ['trucks'],
    handle({ context, body }) {
      const { id, groundedNumber: unitNumber } = receiveReport(context, body);
      const notice = unitNumber ? ({ kind: 'grounded', jobId: null, unitNumber } as const) : undefined;
      return new Reply({ body: { id }, notice });
    },
  }),
  route({
    method: 'post',
    path: '/inspection-reviews',
    summary: "Sign, as a truck's next driver, for a report whose safety defects are certified",
    permission: 'jobs.work',
    actAs: actForDriver,
    body: reviewInput,
    reply: okReply,
    changes: ['trucks'],
    handle({ context, body }) {
      receiveReview(context, body);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/inspection-certifications',
    summary: 'Certify defects as repaired, or as needing no repair',
    permission: 'dispatch.write',
    body: certificationInput,
    reply: okReply,
    changes: ['trucks'],
    handle({ context, body }) {
      certifyDefects(context, body);
      return success;
    },
  }),
  route({
    method: 'post',
    path: '/inspections/:id/withdraw-certification',
    summary: 'Withdraw a certification that was made by mistake. It stays on the report, and its defect is open again',
    permission: 'dispatch.write',
    params: idParams,
    body: withdrawalInput,
    reply: inspectionRecord,
    changes: ['trucks'],
    handle({ context, params, body }) {
      withdrawCertification(context, params.id, body);
      return showReport(context.db, params.id);
    },
  }),
  route({
    method: 'post',
    path: '/inspections/:id/move',
    summary: 'Make a report count for another truck. It keeps the number that the driver wrote',
    permission: 'dispatch.write',
    params: idParams,
    body: refilingInput,
    reply: inspectionRecord,
    changes: ['trucks'],
    handle({ context, params, body }) {
      refileReport(context, params.id, body);
      return showReport(context.db, params.id);
    },
  }),
];
