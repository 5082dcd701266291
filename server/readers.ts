// Long readings of the database, which would hold up the desks, are made in worker threads.
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { oncePer } from './once-per.ts';
import type { Services } from './services.ts';
import { runWorker } from './workers.ts';

/** What a reader's worker gets as its `workerData`. */
export type Reading<Question> = Question & { file: string };

/**
 * Answers questions with `<name>.worker.ts`. One such worker runs at a time, and desks that ask the same while they wait
 * share one run. Nobody joins a run that has started, since it may have missed the change that they are asking about.
 */
export function reader<Question extends object, Answer>(callerUrl: string, name: string) {
  const lineOf = oncePer((_services: Services) => ({ inTurn: pLimit(1), waiting: new Map<string, Promise<Answer>>() }));

  function ask(services: Services, question: Question) {
    const { inTurn, waiting } = lineOf(services);
    const reading: Reading<Question> = { ...question, file: services.folder.database };
    const key = JSON.stringify(question);
    const run =
      waiting.get(key) ??
      inTurn(() => {
        waiting.delete(key);
        if (services.stopping.aborted) throw new AppError('unavailable');
        return runWorker<Answer>(callerUrl, name, reading);
      });
    waiting.set(key, run);
    return run;
  }

  /** Resolves once no worker has the database open. */
  const stopped = (services: Services) => lineOf(services).inTurn(() => undefined);
  return { ask, stopped };
}
