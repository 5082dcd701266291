import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { median, timed } from './timing.ts';

export const QUEUE_JOBS = 100_000;
const ROUNDS = 7;
const DESKS = 10;
const DESK_PAUSE_MS = 5;
const QUIET_MS = 1000;

/** Takes back the latest approvals until the queue is full. Unlike imported jobs, these have terms and overage. */
export function reopenJobs(dataDir) {
  const db = new Database(join(dataDir, 'hauldesk.db'));
  // The jobs' items in the books stay behind, which the queue never reads.
  db.exec(`
    update jobs set reconciled_at = null, reconciled_by_id = null, billing_method = null, billed_cents = null, tax_cents = null
    where id in (
      select id from jobs where service_date is not null and (reconciled_at is not null or type <> 'inspection')
      order by reconciled_at is null desc, id desc limit ${QUEUE_JOBS});
    delete from charge_lines where job_id in (select id from jobs where reconciled_at is null)`);
  db.close();
}

/** Another desk asks for a page of jobs again and again while `work` runs. */
async function withAnotherDesk(desk, work) {
  let isDone = false;
  let waitMs = 0;
  async function keepAsking() {
    while (!isDone) {
      waitMs = Math.max(waitMs, await timed(() => desk.get('/api/jobs?limit=50')));
      await sleep(DESK_PAUSE_MS);
    }
  }
  const [summaryMs] = await Promise.all([timed(work).finally(() => (isDone = true)), keepAsking()]);
  return { summaryMs, waitMs };
}

async function medianRound(desk, work) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await withAnotherDesk(desk, work));
  return { summaryMs: median(rounds.map((each) => each.summaryMs)), waitMs: median(rounds.map((each) => each.waitMs)) };
}

/** How long Pending Billing Value takes over a very long queue, and how long it makes others wait. */
export async function measureLongQueue({ admin }) {
  const summary = () => admin.json('GET', '/api/reconciliation/summary');
  const { jobs } = await summary();
  if (jobs !== QUEUE_JOBS) throw new Error(`The queue has ${jobs} jobs, not ${QUEUE_JOBS}`);

  const everyDesk = () => Promise.all(Array.from({ length: DESKS }, summary));
  return [
    { name: 'Nobody asks', waitMs: (await medianRound(admin, () => sleep(QUIET_MS))).waitMs },
    { name: 'One desk asks', ...(await medianRound(admin, summary)) },
    { name: `${DESKS} desks ask at once`, ...(await medianRound(admin, everyDesk)) },
  ];
}
