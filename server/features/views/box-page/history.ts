import { and, desc, eq, gt, lt } from 'drizzle-orm';
import type { ContainerSummary, HistoryRecord, Repair } from '#shared/schemas/views/box-page.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { addDays } from '#shared/values/dates.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { instantAt } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { containerMoves } from '#server/db/schema/containers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { movesOf, showContainer } from '#server/features/work/containers/index.ts';
import { loadJobs } from '#server/features/work/jobs/index.ts';
import type { List } from '#server/http/paging.ts';

const endOf = ({ timeZone }: Context, day?: string | null) => day && instantAt(addDays(day, 1), timeZone).toISOString();

/** The latest first. */
function movesWithEnds(db: Db, id: number): HistoryRecord[] {
  return movesOf(db, id).map((move, index, moves) => ({ ...move, until: moves[index - 1]?.at ?? null }));
}

export function historyOf(context: Context, id: number, through?: string | null) {
  const end = endOf(context, through);
  return movesWithEnds(context.db, id).filter(({ at }) => !end || at < end);
}

export function jobsWithPhotos(context: Context, id: number, through?: string | null): List<Job> {
  const { db } = context;
  showContainer(db, id);
  const end = endOf(context, through);
  const { containerId, jobId, at } = containerMoves;
  const ids = db
    .select({ id: jobs.id })
    .from(containerMoves)
    .innerJoin(jobs, eq(jobs.id, jobId))
    .where(and(eq(containerId, id), gt(jobs.photoCount, 0), end ? lt(at, end) : undefined))
    .orderBy(desc(at), desc(jobId))
    .all()
    .map((job) => job.id);
  return {
    rows: ({ limit, offset }) => loadJobs(context, ids.slice(offset, offset + limit), { withPhotos: true }),
    count: () => ids.length,
  };
}

const costOf = (parts: { cost: string | null }[]) =>
  parts.reduce((cents, { cost }) => cents + fromAmount(cost ?? '0.00'), 0);

/** A repair is the move that sent the box there, with the note and cost of the one that brought it back. */
function repairsAmong(moves: HistoryRecord[]) {
  function repair(from: string | null, until: string | null, parts: HistoryRecord[]): Repair {
    const cost = parts.some((part) => part.cost !== null) ? toAmount(costOf(parts)) : null;
    return { from, until, notes: parts.flatMap(({ note }) => note ?? []), cost };
  }
  return moves.flatMap((move, index) => {
    const [next, previous] = [moves[index - 1], moves[index + 1]];
    if (move.status === 'repair')
      return [repair(move.at, move.until, next && next.status !== 'repair' ? [move, next] : [move])];
    return move.cost !== null && previous?.status !== 'repair' ? [repair(null, move.at, [move])] : [];
  });
}

export function summaryOf(db: Db, id: number): ContainerSummary {
  const { status, siteId } = showContainer(db, id);
  const moves = movesWithEnds(db, id);
  const elsewhere = moves.findIndex((move) => move.status !== status || (siteId !== null && move.siteId !== siteId));
  const arrival = elsewhere < 0 ? moves.at(-1) : moves[elsewhere - 1];
  const repairs = repairsAmong(moves);
  return { since: arrival?.at ?? null, repairs, repairCost: toAmount(costOf(repairs)) };
}
