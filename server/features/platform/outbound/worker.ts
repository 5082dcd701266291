import { and, eq, gt, inArray, lt, lte, or, sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import { DAY_MS, HOUR_MS } from '#shared/values/durations.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { outbound, type OutboundRow } from '#server/db/schema/outbound.ts';
import { oncePer } from '#server/once-per.ts';
import type { Sender, SendOutcome } from '#server/senders.ts';
import { repeat, type Services } from '#server/services.ts';
import { isHeld, willBeTried } from './queue.ts';

const LOOK_EVERY_MS = 1000;
const FIRST_RETRY_MS = 15_000;
/** Doubling up to an hour, these last for three days: a weekend with the internet down. */
const MAX_ATTEMPTS = 80;
const KEEP_NEWS_MS = 30 * DAY_MS;

const inTurn = oncePer((_services: Services) => pLimit(1));

export function startSending(services: Services) {
  const { db, clock } = services;
  repeat(services, DAY_MS, () => {
    const longAgo = new Date(clock().getTime() - KEEP_NEWS_MS).toISOString();
    db.delete(outbound).where(lt(outbound.expiresAt, longAgo)).run();
  });

  let hasRetried = false;
  repeat(services, LOOK_EVERY_MS, () => {
    if (!hasRetried) retryAtOnce(db, clock());
    hasRetried = true;
    return sendWhatIsDue(services);
  });
}

export const finishSending = (services: Services) => inTurn(services)(() => undefined);

/** Starting again is what people do once they have mended the internet. */
function retryAtOnce(db: Db, now: Date) {
  db.update(outbound)
    .set({ nextTryAt: now.toISOString() })
    .where(and(willBeTried, gt(outbound.attempts, 0)))
    .run();
}

const anyUnfinished = prepared((db) =>
  db
    .select({ id: outbound.id })
    .from(outbound)
    .where(sql`(${willBeTried}) or ${outbound.status} = 'sending'`)
    .limit(1)
    .prepare(),
);

/** One pass. Passes never overlap. */
export function sendWhatIsDue(services: Services) {
  return inTurn(services)(async () => {
    if (services.stopping.aborted || !anyUnfinished(services.db).get()) return;
    noteInterrupted(services);
    for (let next = nextDue(services); next; next = nextDue(services)) await attempt(services, next.sender, next.row);
  });
}

/** Between passes nothing is on its way, so a row that says so was cut off: by a kill, a full disk or a backup. */
function noteInterrupted(services: Services) {
  for (const row of services.db.select().from(outbound).where(eq(outbound.status, 'sending')).all()) {
    noteOutcome(services, row, { status: 'unknown', problem: 'outbound.problems.interrupted' });
  }
}

function nextDue({ db, clock, hooks, live, stopping }: Services) {
  if (stopping.aborted) return undefined;
  const now = clock().toISOString();
  const { changes } = db
    .update(outbound)
    // What may have arrived stays unknown.
    .set({ status: sql`iif(${outbound.status} = 'waiting', 'expired', ${outbound.status})`, nextTryAt: null })
    .where(and(willBeTried, lte(outbound.expiresAt, now)))
    .run();
  if (changes > 0) live.publish(['outbound']);
  if (isHeld(db)) return undefined;

  const kinds = hooks.senders.map(({ kind }) => kind);
  // A last try that lies ahead means that the clock has been put back.
  const isDue = or(lte(outbound.nextTryAt, now), gt(outbound.lastTryAt, now));
  const row = db
    .select()
    .from(outbound)
    .where(and(willBeTried, isDue, inArray(outbound.kind, kinds)))
    // News does not wait behind a long run of what keeps, nor fresh news behind retries that hang.
    .orderBy(sql`iif(${outbound.expiresAt} is null, null, ${outbound.attempts}) nulls last`, outbound.id)
    .limit(1)
    .get();
  const sender = hooks.senders.find(({ kind }) => kind === row?.kind);
  return row && sender && { row, sender };
}

async function attempt(services: Services, sender: Sender, due: OutboundRow) {
  const { db, clock, log } = services;
  // On disk before the call, so that a kill during it is noticed.
  const begun = { status: 'sending', attempts: due.attempts + 1, lastTryAt: clock().toISOString() } as const;
  db.update(outbound).set(begun).where(eq(outbound.id, due.id)).run();

  const row = { ...due, ...begun };
  const outcome = await sender.send(services, row).catch((error: unknown): SendOutcome => {
    log.error({ err: error, kind: row.kind }, 'Sending failed');
    return { status: 'unknown', problem: 'outbound.problems.fault' };
  });
  noteOutcome(services, { ...row, status: due.status }, outcome);
}

/** `row` has the status from before this try. */
function noteOutcome({ db, clock, hooks, live }: Services, row: OutboundRow, outcome: SendOutcome) {
  const { status, problem = null, retryAfterMs = 0 } = { problem: undefined, retryAfterMs: undefined, ...outcome };
  const isSafeToRepeat = hooks.senders.some(({ kind, hasIdempotencyKeys }) => kind === row.kind && hasIdempotencyKeys);
  const triesAgain = (status === 'waiting' || (status === 'unknown' && isSafeToRepeat)) && row.attempts < MAX_ATTEMPTS;
  const backoffMs = Math.min(FIRST_RETRY_MS * 2 ** (row.attempts - 1), HOUR_MS);
  const delayMs = Math.max(backoffMs, Math.min(retryAfterMs, DAY_MS));
  // That this try sent nothing says nothing about the one before, unless the service answers for the key.
  const isStillUnknown = row.status === 'unknown' && status !== 'sent' && !(status === 'failed' && isSafeToRepeat);
  const givenUp = status === 'waiting' && !triesAgain ? 'failed' : status;

  db.update(outbound)
    .set({
      status: isStillUnknown ? 'unknown' : givenUp,
      problem,
      nextTryAt: triesAgain ? new Date(clock().getTime() + delayMs).toISOString() : null,
    })
    .where(eq(outbound.id, row.id))
    .run();
  live.publish(['outbound']);
}
