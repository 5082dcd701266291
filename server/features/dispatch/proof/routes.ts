import { z } from 'zod';
import { signatureInput, signatureRecord, termsInput, termsRecord } from '#shared/schemas/dispatch/proof.ts';
import { okReply, pageQuery } from '#shared/schemas/fields.ts';
import { jobParams } from '#shared/schemas/work/jobs/jobs.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { signaturesOfJob } from './find-signatures.ts';
import { takeSignature } from './take-signature.ts';
import { readTerms, saveTerms } from './terms.ts';

export const proofRoutes = [
  route({
    method: 'get',
    path: '/signature-terms',
    summary: 'Whether customers sign on the phone, and the terms that they sign under',
    permission: 'admin.manage',
    reply: termsRecord,
    handle: ({ context }) => readTerms(context.db),
  }),
  route({
    method: 'put',
    path: '/signature-terms',
    summary: 'Switch signatures on or off, and set the terms. What was signed keeps its words',
    permission: 'admin.manage',
    body: termsInput,
    reply: termsRecord,
    changes: ['settings'],
    edits: ({ context }) => readTerms(context.db),
    handle: ({ context, body }) => saveTerms(context, body),
  }),
  route({
    method: 'post',
    path: '/jobs/:id/signatures',
    summary: "Add a customer's signature with the words that were signed, whatever has become of the job",
    permission: 'jobs.work',
    actAs: actForDriver,
    params: jobParams,
    body: signatureInput,
    reply: okReply,
    changes: ['jobs'],
    handle({ context, params, body }) {
      takeSignature(context, params.id, body);
      return success;
    },
  }),
  route({
    method: 'get',
    path: '/jobs/:id/signatures',
    summary: 'The signatures that were taken on a job, oldest first',
    permission: 'desk.read',
    params: jobParams,
    query: pageQuery,
    reply: z.array(signatureRecord),
    handle: (call) =>
      paged(call, wholeList(signaturesOfJob(call.context.db, requireJob(call.context, call.params.id)))),
  }),
];
