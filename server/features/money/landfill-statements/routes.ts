import { z } from 'zod';
import { limits } from '#shared/limits.ts';
import { idParams, pageQuery } from '#shared/schemas/fields.ts';
import { adjustmentRecord } from '#shared/schemas/money/adjustments.ts';
import {
  decided,
  entryQuery,
  excuseInput,
  loadedStatement,
  offerAnswer,
  offerQuery,
  ourLoad,
  paperStatement,
  pileDecision,
  statementDays,
  statementDetails,
  statementEntry,
  statementOptions,
  statementPreview,
  statementRecord,
  ticketDecision,
  uncoveredDump,
  undoInput,
  undone,
  weightOffer,
} from '#shared/schemas/money/landfill-statements.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { decidePile, decideTicket, excuseLoads } from './decide.ts';
import { loadFile, previewFile, readSentFile } from './from-file.ts';
import { addPaperStatement, loadsToTick } from './from-paper.ts';
import { likelyLoads } from './likely-jobs.ts';
import { listEntries, showLoads } from './show-entries.ts';
import { listStatements, statementDetailsOf } from './show-statements.ts';
import { uncoveredDumps } from './unchecked.ts';
import { undoDecision, undoStatement } from './undo.ts';
import { answerOffer, listOffers } from './weight-offers.ts';

const reads = { method: 'get', permission: 'billing.manage' } as const;
const posts = { method: 'post', permission: 'billing.manage', params: idParams } as const;
const takesFile = { upload: { field: 'file', maxBytes: limits.importBytes }, body: statementOptions } as const;

export const landfillRoutes = [
  route({
    ...posts,
    ...takesFile,
    path: '/dump-sites/:id/statements',
    summary: "Load a landfill's statement from CSV or a workbook, and match it. The same tickets again change nothing",
    reply: loadedStatement,
    changes: ['accounting'],
    prepare: readSentFile,
    handle: loadFile,
  }),
  route({
    ...posts,
    ...takesFile,
    path: '/dump-sites/:id/statements/preview',
    summary: "How a statement's file would be read: its columns, its unit and the rows that are left out",
    reply: statementPreview,
    onlyReads: true,
    perform: previewFile,
  }),
  route({
    ...reads,
    path: '/dump-sites/:id/statements/loads',
    summary: 'Our loads at a dump that no statement has yet, to tick against one on paper',
    params: idParams,
    query: statementDays,
    reply: z.array(ourLoad),
    handle: ({ context: { db }, params, query }) => showLoads(db, loadsToTick(db, params.id, query)),
  }),
  route({
    ...posts,
    path: '/dump-sites/:id/statements/paper',
    summary:
      "Enter a statement that came on paper: each ticket with the landfill's figures, and the job that was ticked",
    body: paperStatement,
    reply: loadedStatement,
    changes: ['accounting'],
    handle: ({ context, params, body }) => addPaperStatement(context, params.id, body),
  }),
  route({
    ...reads,
    path: '/landfill-statements/awaited',
    summary: 'The dumps that have loads in those days which no statement covers',
    query: statementDays,
    reply: z.array(uncoveredDump),
    handle: ({ context, query }) => uncoveredDumps(context.db, query),
  }),
  route({
    ...reads,
    path: '/landfill-statements',
    summary: "The landfills' statements, the latest first, each with what still waits",
    query: pageQuery,
    reply: z.array(statementRecord),
    handle: (call) => paged(call, listStatements(call.context.db)),
  }),
  route({
    ...reads,
    path: '/landfill-statements/:id',
    summary: "A landfill's statement, with the size of each pile as the jobs now stand",
    params: idParams,
    reply: statementDetails,
    handle: ({ context, params }) => statementDetailsOf(context.db, params.id),
  }),
  route({
    ...reads,
    path: '/landfill-statements/:id/entries',
    summary: "A statement's tickets beside our loads, and our loads that it lacks",
    params: idParams,
    query: entryQuery,
    reply: z.array(statementEntry),
    handle: (call) => paged(call, listEntries(call.context.db, call.params.id, call.query.pile)),
  }),
  route({
    ...posts,
    path: '/landfill-statements/:id/decisions',
    summary:
      "Decide all that waits in a pile: approve the matched, take the landfill's figures, or set our loads aside",
    body: pileDecision,
    reply: decided,
    changes: ['jobs'],
    handle: ({ context, params, body }) => decidePile(context, params.id, body),
  }),
  route({
    ...posts,
    path: '/landfill-statements/:id/excuses',
    summary: 'Set aside one load of ours that the statement lacks',
    body: excuseInput,
    reply: decided,
    changes: ['accounting'],
    handle: ({ context, params, body }) => excuseLoads(context, params.id, body.note, body.jobId),
  }),
  route({
    ...posts,
    path: '/landfill-statements/:id/undo',
    summary: 'Remove a statement and put back what its decisions changed. The reply names what had to stay',
    reply: undone,
    changes: ['jobs'],
    handle: ({ context, params }) => undoStatement(context, params.id),
  }),
  route({
    ...reads,
    path: '/landfill-tickets/:id/likely-jobs',
    summary: 'The loads that a stray ticket may belong to, the likeliest first',
    params: idParams,
    reply: z.array(ourLoad),
    handle: ({ context: { db }, params }) => showLoads(db, likelyLoads(db, params.id)),
  }),
  route({
    ...posts,
    path: '/landfill-tickets/:id/decisions',
    summary: 'Approve a ticket, take its figures, dispute it, link it to a job, or accept it with no job',
    body: ticketDecision,
    reply: decided,
    changes: ['jobs'],
    handle: ({ context, params, body }) => decideTicket(context, params.id, body),
  }),
  route({
    ...posts,
    path: '/landfill-decisions/:id/undo',
    summary: 'Undo a decision or, with withBatch, all that were made with it. The reply names what had to stay',
    body: undoInput,
    reply: undone,
    changes: ['jobs'],
    handle: ({ context, params, body }) => undoDecision(context, params.id, body.withBatch),
  }),
  route({
    ...reads,
    path: '/landfill-weights',
    summary: "The landfills' weights that wait for jobs that were billed already, each with its difference",
    query: offerQuery,
    reply: z.array(weightOffer),
    handle: (call) => paged(call, listOffers(call.context, call.query.statementId)),
  }),
  route({
    ...posts,
    path: '/jobs/:id/landfill-weight',
    summary: "Accept or decline the landfill's weight for a billed job. In the books, accepting adjusts its bill",
    body: offerAnswer,
    reply: z.object({ adjustment: adjustmentRecord.nullable() }),
    changes: ['jobs'],
    handle: ({ context, params, body }) => ({ adjustment: answerOffer(context, params.id, body) }),
  }),
];
