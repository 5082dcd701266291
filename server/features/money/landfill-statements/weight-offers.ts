// A landfill's weight reaches an unbilled job at once. A billed job keeps its own until the office accepts the new one.
import { and, eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { OfferAnswer, WeightOffer } from '#shared/schemas/money/landfill-statements.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving, type Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { landfillDecisions, landfillOffers } from '#server/db/schema/landfill-statements.ts';
import { adjustJob } from '#server/features/money/adjustments/index.ts';
import { amendCharges } from '#server/features/money/billing/index.ts';
import { owedItemOf } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob, saveJob, showJob } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';
import { partsOf } from './job-parts.ts';
import { linkedJobIds, linkedTicketId, requireTicket, setTicket } from './tickets.ts';

export const FROM_STATEMENT = { kind: 'statement-applied' };

/** What the weight would add to the job's bill, and whether a typed line stands in its way. Null if the bill cannot take it. */
function effectOnBill(context: Context, job: JobRow, weightLbs: number) {
  try {
    return withoutSaving(context.db, () => {
      const amended = amendCharges(context, job, () => saveJob(context, job, { weightLbs }));
      return { cents: (amended.job.billedCents ?? 0) - (job.billedCents ?? 0), isTyped: amended.kept.length > 0 };
    });
  } catch (error) {
    if (error instanceof AppError) return null;
    throw error;
  }
}

/** A weight within what the price includes changes no bill, so nobody need be asked. */
export function takesWeightAtOnce(context: Context, job: JobRow, weightLbs: number) {
  if (!job.reconciledAt || job.weightLbs === weightLbs) return true;
  const effect = effectOnBill(context, job, weightLbs);
  return effect?.cents === 0 && !effect.isTyped;
}

/** A weight that waits already, or was declined, is not offered again. */
export function offerWeight(db: Db, decisionId: number, jobId: number, weightLbs: number) {
  const set = { decisionId, weightLbs, status: 'waiting' } as const;
  const setWhere = sql`${landfillOffers.weightLbs} <> ${weightLbs} or ${landfillOffers.status} = 'accepted'`;
  return db
    .insert(landfillOffers)
    .values({ jobId, ...set })
    .onConflictDoUpdate({ target: landfillOffers.jobId, set, setWhere })
    .run().changes;
}

const selectOffers = (db: Db) =>
  db
    .select({ offer: landfillOffers, statementId: landfillDecisions.statementId })
    .from(landfillOffers)
    .innerJoin(landfillDecisions, eq(landfillDecisions.id, landfillOffers.decisionId));

function whereBilled(db: Db, job: JobRow): WeightOffer['billed'] {
  if (!job.reconciledAt) return 'unbilled';
  return owedItemOf(db, job.id) ? 'in-books' : 'outside';
}

export function listOffers(context: Context, ofStatementId?: number | null): List<WeightOffer> {
  const { db } = context;
  const isOfStatement = ofStatementId ? eq(landfillDecisions.statementId, ofStatementId) : undefined;
  const waiting = selectOffers(db)
    .where(and(eq(landfillOffers.status, 'waiting'), isOfStatement))
    .orderBy(landfillOffers.jobId)
    .all();
  return {
    count: () => waiting.length,
    rows: ({ limit, offset }) =>
      waiting.slice(offset, offset + limit).map(({ offer: { jobId, weightLbs }, statementId }) => {
        const job = requireJob(context, jobId);
        const effect = job.reconciledAt ? effectOnBill(context, job, weightLbs) : null;
        return {
          jobId,
          statementId,
          customerName: showJob(context, job).customerName ?? null,
          weightLbs,
          billedWeightLbs: job.weightLbs,
          billed: whereBilled(db, job),
          difference: toAmount(effect?.cents ?? null),
        };
      }),
  };
}

/** Outside the books only the weight is saved: the difference is billed where the job was. */
function acceptWeight(context: Context, job: JobRow, weight: number, { invoiceNow, difference }: OfferAnswer) {
  const { db } = context;
  const ticket = requireTicket(db, linkedTicketId(db, job.id) ?? 0);
  const isInBooks = whereBilled(db, job) === 'in-books';
  const adjustment = isInBooks ? adjustJob(context, job.id, { weight, invoiceNow, difference }) : null;
  if (!isInBooks) saveJob(context, job, { weightLbs: weight }, FROM_STATEMENT);

  // A new weight has the cost worked out again, but that was the landfill's own figure for this very weight.
  if (ticket.settledAs === 'taken' && ticket.cents !== null) {
    saveJob(context, requireJob(context, job.id), partsOf(job, ['cost']), FROM_STATEMENT);
    setTicket(db, ticket.id, linkedJobIds(db, ticket.id), 'taken');
  }
  return adjustment;
}

/** Gives the adjustment, if one was made. */
export function answerOffer(context: Context, jobId: number, answer: OfferAnswer) {
  const { db } = context;
  const { status } = answer;
  const found = selectOffers(db).where(eq(landfillOffers.jobId, jobId)).get();
  if (!found || found.offer.status === 'accepted') {
    throw new AppError('already_settled', { reason: 'landfillStatements.problems.offerGone' });
  }
  const { offer, statementId: entityId } = found;
  db.update(landfillOffers).set({ status }).where(eq(landfillOffers.jobId, jobId)).run();
  const after = { jobId, weightLbs: offer.weightLbs };
  recordEvent(context, { entity: 'landfill-statement', entityId, kind: `weight-${status}`, after });
  return status === 'accepted' ? acceptWeight(context, requireJob(context, jobId), offer.weightLbs, answer) : null;
}
