import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { materialInput, materialRecord } from '#shared/schemas/records/materials.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { createMaterial, deleteMaterial, listMaterials, showMaterial, updateMaterial } from './materials.ts';

export const materialRoutes = [
  route({
    method: 'get',
    path: '/materials',
    summary: 'List the materials, in the order in which they were added',
    permission: 'jobs.read',
    query: pageQuery,
    reply: z.array(materialRecord),
    handle: (call) => paged(call, wholeList(listMaterials(call.context.db))),
  }),
  route({
    method: 'post',
    path: '/materials',
    summary: "Add a material. A removed material's name brings that one back",
    permission: 'admin.manage',
    body: materialInput,
    reply: materialRecord,
    status: 201,
    changes: ['materials'],
    handle: ({ context, body }) => createMaterial(context, body),
  }),
  route({
    method: 'put',
    path: '/materials/:id',
    summary: 'Change the fields that are sent',
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    body: materialInput.partial(),
    reply: materialRecord,
    changes: ['materials'],
    edits: ({ context, params }) => showMaterial(context.db, params.id),
    handle: ({ context, params, body }) => updateMaterial(context, params.id, body),
  }),
  route({
    method: 'delete',
    path: '/materials/:id',
    summary: 'Remove a material. Its jobs and boxes keep it',
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    reply: okReply,
    changes: ['materials'],
    edits: ({ context, params }) => showMaterial(context.db, params.id),
    handle({ context, params }) {
      deleteMaterial(context, params.id);
      return success;
    },
  }),
];
