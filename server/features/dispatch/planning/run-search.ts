// The search runs in a worker, and one at a time, so that the desks keep a core.
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import type { DayToPlan, Plan } from '#shared/rules/dispatch/planning/day.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { runWorker } from '#server/workers.ts';

/** `progress` is shared memory, since the worker's one message is its answer. */
export type Search = { day: DayToPlan; seed: number; effort: number; progress: Float32Array };

const lineOf = oncePer((_services: Services) => ({ inTurn: pLimit(1), runs: new Map<string, Float32Array>() }));

/** Zero for a run that is waiting, is over, or has yet to arrive. */
export const progressOf = (services: Services, runId: string) => lineOf(services).runs.get(runId)?.[0] ?? 0;

type Run = { runId?: string; hungUp: AbortSignal };

/** Calls `work` when its turn has come, with the function that searches. */
export function inSearchTurn<Result>(
  services: Services,
  { runId, hungUp }: Run,
  work: (search: (question: Omit<Search, 'progress'>) => Promise<Plan>) => Promise<Result>,
) {
  const { inTurn, runs } = lineOf(services);
  const signal = AbortSignal.any([hungUp, services.stopping]);
  const progress = new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT));

  return inTurn(async () => {
    try {
      signal.throwIfAborted();
      if (runId) runs.set(runId, progress);
      return await work((question) => runWorker<Plan>(import.meta.url, 'plan', { ...question, progress }, { signal }));
    } catch (error) {
      throw signal.aborted ? new AppError('unavailable') : error;
    } finally {
      if (runId) runs.delete(runId);
    }
  });
}
