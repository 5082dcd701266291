// Each customer is one transaction, which reads afresh. So a run may stop anywhere, and the next bills what is left.
import { and, desc, eq, isNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { BillRunInput, BillRunProgress, BillRunResult } from '#shared/schemas/money/bill-runs.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { billRuns } from '#server/db/schema/books.ts';
import { chosenDay, requireBooks } from '#server/features/money/books/index.ts';
import { requireIssuing } from '#server/features/money/invoices/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import type { Call } from '#server/http/route.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { goThroughCustomers } from './go-through-customers.ts';
import { issueBill } from './issue-bill.ts';
import { planBill } from './plan-bill.ts';

type Running = NonNullable<BillRunProgress['running']> & { id: number | null };

const stateOf = oncePer((_services: Services): { running?: Running; last?: Promise<unknown> } => ({}));

export const runningRun = (services: Services) => stateOf(services).running;

/** Gives the invoices' date, or refuses. */
function requireOpenBooks(context: Context, typedDate: BillRunInput['date']) {
  requireBooks(context.db);
  requireIssuing(context.db);
  return chosenDay(context, typedDate).date;
}

export async function previewRun(call: Call, input: BillRunInput): Promise<BillRunResult> {
  const { context, res } = call;
  const date = requireOpenBooks(context, input.date);
  const result = await goThroughCustomers(call, { ...input, date }, (customerId) => {
    // The screen has asked for another day.
    if (res.closed) throw new AppError('conflict');
    return planBill(context.db, customerId, input);
  });
  return { id: null, ...result };
}

/** Runs take turns, so that one clerk's invoices are numbered together and print together. */
export function runBills(call: Call, input: BillRunInput) {
  const { context, services } = call;
  const date = requireOpenBooks(context, input.date);
  const state = stateOf(services);

  async function inItsTurn() {
    if (services.stopping.aborted) throw new AppError('unavailable');
    const id = interruptedRunId(context.db, input.through);
    state.running = { id, startedByName: context.actor.name, done: 0, total: 0 };
    services.live.publish(['books']);
    try {
      return await issueAll(call, { ...input, date }, state.running);
    } finally {
      state.running = undefined;
      services.live.publish(['books', 'billing']);
    }
  }
  const result = Promise.allSettled([state.last]).then(inItsTurn);
  state.last = result;
  return result;
}

async function issueAll(call: Call, input: BillRunInput & { date: string }, run: Running): Promise<BillRunResult> {
  const { db, clock } = call.services;
  const { date } = input;
  const present = () => ({ ...call.context, now: clock() });

  const result = await goThroughCustomers(call, input, (customerId, progress) =>
    inTransaction(db, () => {
      const context = present();
      Object.assign(run, progress);
      requireOpenBooks(context, date);
      const plan = planBill(db, customerId, input);
      if (plan.invoices.length > 0 || plan.credits.length > 0) run.id ??= openRun(context, input);
      issueBill(context, { customerId, date, billRunId: run.id }, plan);
      return plan;
    }),
  );

  const { id } = run;
  if (id) inTransaction(db, () => finishRun(present(), id, result));
  return { id, ...result };
}

/** The same run again takes up the one that was cut short, so that all its invoices print as one file. */
function interruptedRunId(db: Db, through: string) {
  const isInterrupted = and(eq(billRuns.through, through), isNull(billRuns.finishedAt));
  return db.select().from(billRuns).where(isInterrupted).orderBy(desc(billRuns.id)).get()?.id ?? null;
}

function openRun(context: Context, { through, date }: { through: string; date: string }) {
  const { db, actor, now } = context;
  const row = { through, date, createdAt: now.toISOString(), createdById: userIdOf(actor) };
  const { id } = db.insert(billRuns).values(row).returning().get();
  recordEvent(context, { entity: 'bill-run', entityId: id, kind: 'started', after: { through, date } });
  return id;
}

function finishRun(context: Context, id: number, { invoices, total }: Pick<BillRunResult, 'invoices' | 'total'>) {
  context.db.update(billRuns).set({ finishedAt: context.now.toISOString() }).where(eq(billRuns.id, id)).run();
  recordEvent(context, { entity: 'bill-run', entityId: id, kind: 'finished', after: { invoices, total } });
}
