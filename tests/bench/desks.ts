import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, timed } from './timing.ts';

const DESKS = 10;
const DESK_PAUSE_MS = 200;
const IDLE_MS = 15_000;
const DESK_PATHS = [
  '/api/jobs?limit=50',
  '/api/board',
  '/api/customers?limit=20&search=roof',
  '/api/stats',
  '/api/reconciliation?limit=50',
];

/** Ten desks click away until `work` ends. Gives their 95th percentile. */
export async function desksDuring(desk, work) {
  const times = [];
  let isDone = false;
  const clicking = Array.from({ length: DESKS }, async (_, number) => {
    await sleep((number * DESK_PAUSE_MS) / DESKS);
    for (let click = number; !isDone; click++) {
      times.push(await timed(() => desk.get(DESK_PATHS[click % DESK_PATHS.length])));
      await sleep(DESK_PAUSE_MS);
    }
  });
  await Promise.all([work().finally(() => (isDone = true)), ...clicking]);
  return percentile(times, 0.95);
}

export const idleDesks = (desk) => desksDuring(desk, () => sleep(IDLE_MS));
