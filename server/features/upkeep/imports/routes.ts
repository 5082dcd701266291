import { z } from 'zod';
import { limits } from '#shared/limits.ts';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import {
  fileLayout,
  impliedBox,
  importKinds,
  importOptions,
  importQuery,
  importRecord,
  importResult,
  undoneImport,
  type ImportKind,
} from '#shared/schemas/upkeep/imports.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { keptEntries, listImpliedBoxes, listImports, requireImport } from './find-imports.ts';
import { problemDownload, requireProblemFile } from './problem-file.ts';
import { readImportFile } from './read-file.ts';
import { undoImport } from './remove-import.ts';
import { previewImport, problemFileOf, runImport } from './run-import.ts';
import { templateDownload } from './template.ts';

const takesFile = {
  method: 'post',
  permission: 'admin.manage',
  upload: { field: 'file', maxBytes: limits.importBytes },
  body: importOptions,
} as const;

const routesFor = (kind: ImportKind) => [
  route({
    ...takesFile,
    path: `/imports/${kind}`,
    summary: `Import ${kind} from CSV, TSV, XLS or XLSX. A preview writes nothing`,
    query: importQuery,
    reply: importResult,
    perform: async (call) => importResult.parse(await (call.query.preview ? previewImport : runImport)(call, kind)),
  }),
  route({
    ...takesFile,
    path: `/imports/${kind}/columns`,
    summary: `The sheets and columns of a file of ${kind}, and what each column is taken for`,
    reply: fileLayout,
    perform: async (call) => (await readImportFile(call, kind, { layoutOnly: true })).layout,
  }),
  route({
    ...takesFile,
    path: `/imports/${kind}/problems.csv`,
    summary: `The rows of a file of ${kind} that its import refused or, in a preview, would refuse, each with its reason`,
    query: importQuery,
    reply: 'text/csv',
    perform: async (call) => problemDownload(kind, await problemFileOf(call, kind, call.query)),
  }),
  route({
    method: 'get',
    path: `/imports/${kind}/template.csv`,
    summary: `An empty file to fill with ${kind}`,
    permission: 'admin.manage',
    reply: 'text/csv',
    perform: ({ context, t }) => templateDownload(context.db, kind, t),
  }),
];

export const importRoutes = [
  ...importKinds.flatMap(routesFor),
  route({
    method: 'get',
    path: '/imports',
    summary: 'Imports, newest first. A running one shows how far it is',
    permission: 'admin.manage',
    query: pageQuery,
    reply: z.array(importRecord),
    handle: (call) => paged(call, listImports(call.services)),
  }),
  route({
    method: 'get',
    path: '/imports/:id/boxes',
    summary: 'The boxes that are still out according to an import of jobs',
    permission: 'admin.manage',
    params: idParams,
    query: pageQuery,
    reply: z.array(impliedBox),
    handle: (call) => paged(call, listImpliedBoxes(call.context.db, requireImport(call.services, call.params.id).id)),
  }),
  route({
    method: 'get',
    path: '/imports/:id/problems.csv',
    summary: 'The rows that an import refused, each with its reason',
    permission: 'admin.manage',
    params: idParams,
    reply: 'text/csv',
    perform: ({ services, params: { id } }) =>
      problemDownload(requireImport(services, id).kind, requireProblemFile(services.db, id)),
  }),
  route({
    method: 'post',
    path: '/imports/:id/undo',
    summary:
      'Remove everything that an import made, if none of it has been changed or used. Of invoices, remove those that are untouched',
    permission: 'admin.manage',
    params: idParams,
    reply: undoneImport,
    changes: ['imports', 'customers'],
    async perform({ services, context, params }) {
      await undoImport(services, context, params.id);
      return { ...requireImport(services, params.id), kept: keptEntries(services.db, params.id) };
    },
  }),
];
