// Undoing puts back what a decision changed, but never over what somebody has done since.
import { and, desc, eq, gt } from 'drizzle-orm';
import { uniqBy } from 'es-toolkit/array';
import { AppError } from '#shared/errors.ts';
import type { KeptPart } from '#shared/schemas/money/landfill-statements.ts';
import { jobParts, type JobPart } from '#shared/values/landfill-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import {
  landfillDecisions,
  landfillOffers,
  landfillStatements,
  type DecisionRow,
  type JobChange,
} from '#server/db/schema/landfill-statements.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findJob, saveJob } from '#server/features/work/jobs/index.ts';
import { isLoad } from './follow-job.ts';
import { differsIn, partsOf } from './job-parts.ts';
import { takeOverRepeats } from './repeats.ts';
import { linkedJobIds, linkedTicketId, requireStatement, requireTicket, setTicket } from './tickets.ts';

function whyKept(job: JobRow, change: JobChange, part: JobPart): KeptPart['reason'] | undefined {
  const { before, after } = change;
  if (differsIn(part, job, after)) return 'changed';
  if (part === 'weight') return job.reconciledAt && job.reconciledAt !== after.reconciledAt ? 'billed' : undefined;
  if (part !== 'cost') return undefined;
  // The old cost goes with the old weight and dump.
  const moved = (['weight', 'dump'] as const).filter((each) => differsIn(each, job, before));
  return moved.map((each) => whyKept(job, change, each)).find(Boolean);
}

/** Once one box of a ticket is billed on its share, the others keep theirs, so that the shares still add up. */
function putBack(context: Context, ticketId: number, change: JobChange, isBilled: boolean): KeptPart[] {
  const { db } = context;
  const { jobId, before, after } = change;
  const job = findJob(db, jobId);
  if (!job || job.deletedAt) return [];
  const isElsewhere = !isLoad(job) || (linkedTicketId(db, jobId) ?? ticketId) !== ticketId;
  const reasonToKeep = (part: JobPart) =>
    isBilled && (part === 'weight' || part === 'cost') ? 'billed' : whyKept(job, change, part);
  const changed = jobParts.filter((part) => differsIn(part, before, after) && differsIn(part, before, job));
  const kept = changed.flatMap((part) => {
    const reason = isElsewhere ? 'changed' : reasonToKeep(part);
    return reason ? [{ jobId, part, reason }] : [];
  });

  const parts = changed.filter((part) => kept.every((each) => each.part !== part));
  // A cost that the decision left alone must not be worked out afresh because the weight goes back.
  if (parts.length > 0 && !reasonToKeep('cost')) parts.push('cost');
  if (parts.length > 0) saveJob(context, job, partsOf(before, parts), { kind: 'statement-undone' });
  return kept;
}

function acceptedWeights(db: Db, decisionId: number) {
  const isAccepted = and(eq(landfillOffers.decisionId, decisionId), eq(landfillOffers.status, 'accepted'));
  const offers = db.select().from(landfillOffers).where(isAccepted).all();
  return offers.map(({ jobId }): KeptPart => ({ jobId, part: 'weight', reason: 'billed' }));
}

function takeBack(context: Context, { id, ticketId, kind, undoing }: DecisionRow) {
  const { db } = context;
  const billed = acceptedWeights(db, id);
  db.delete(landfillDecisions).where(eq(landfillDecisions.id, id)).run();
  if (!ticketId || !undoing) return [];

  const stillHeld = requireTicket(db, ticketId).settledAs === (kind === 'linked' ? null : kind);
  const staying = linkedJobIds(db, ticketId).filter((jobId) => undoing.linkedJobIds.includes(jobId));
  // Unlinked first, so that a weight which goes back does not take an earlier decision's offer with it.
  setTicket(db, ticketId, [], null);
  const kept = undoing.changes.flatMap((change) => putBack(context, ticketId, change, billed.length > 0));
  const isAsBefore = stillHeld && kept.length + billed.length === 0 && staying.length === undoing.linkedJobIds.length;
  setTicket(db, ticketId, staying, isAsBefore ? undoing.settledAs : null);
  return [...billed, ...kept];
}

function takeAllBack(context: Context, latestFirst: DecisionRow[]) {
  const kept = context.hooks.job.savingMany(context.db, () => latestFirst.flatMap((each) => takeBack(context, each)));
  return { kept: uniqBy(kept, ({ jobId, part }) => `${jobId} ${part}`) };
}

const decisionsOf = (db: Db, statementId: number) =>
  db
    .select()
    .from(landfillDecisions)
    .where(eq(landfillDecisions.statementId, statementId))
    .orderBy(desc(landfillDecisions.id))
    .all();

const isOverruled = (db: Db, { id, ticketId }: DecisionRow) =>
  ticketId !== null &&
  hasRow(db, landfillDecisions, and(eq(landfillDecisions.ticketId, ticketId), gt(landfillDecisions.id, id)));

/** The decisions that one request made. */
export const madeWith = ({ statementId, kind, createdAt }: Pick<DecisionRow, 'statementId' | 'kind' | 'createdAt'>) =>
  and(
    eq(landfillDecisions.statementId, statementId),
    eq(landfillDecisions.kind, kind),
    eq(landfillDecisions.createdAt, createdAt),
  );

export function undoDecision(context: Context, id: number, withBatch = false) {
  const { db } = context;
  const decision = db.select().from(landfillDecisions).where(eq(landfillDecisions.id, id)).get();
  if (!decision) throw new AppError('not_found', { reason: 'landfillStatements.problems.undone' });
  if (isOverruled(db, decision))
    throw new AppError('conflict', { reason: 'landfillStatements.problems.laterDecision' });

  const batch = withBatch ? db.select().from(landfillDecisions).where(madeWith(decision)).all() : [decision];
  const standing = batch.filter((each) => !isOverruled(db, each));
  const { statementId: entityId, kind, ticketId, jobId, note } = decision;
  const before = { kind, ticketId, jobId, note, count: standing.length };
  recordEvent(context, { entity: 'landfill-statement', entityId, kind: 'decision-undone', before });
  return takeAllBack(context, standing);
}

export function undoStatement(context: Context, id: number) {
  const { db } = context;
  const statement = requireStatement(db, id);
  const result = takeAllBack(context, decisionsOf(db, id));
  db.delete(landfillStatements).where(eq(landfillStatements.id, id)).run();
  recordEvent(context, { entity: 'landfill-statement', entityId: id, kind: 'undone', before: statement });
  takeOverRepeats(db, statement);
  return result;
}
