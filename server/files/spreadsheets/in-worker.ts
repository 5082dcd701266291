// Reading a large spreadsheet takes seconds, which would freeze the server's own thread.
import { parentPort, workerData } from 'node:worker_threads';
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { oncePer } from '#server/once-per.ts';
import { systemCode } from '#server/system-errors.ts';
import { runWorker } from '#server/workers.ts';
import { refusal, tooLarge } from './sheet.ts';

// The smaller a heap may get, the sooner its garbage is collected.
const readerHeap = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 12 };

// One wrong byte in an XLS file can send the spreadsheet reader round a loop for ever.
const timeLimit = { baseMs: 30_000, bytesPerMs: 50 };

type Server = { stopping: AbortSignal };
/** `<name>.worker.ts`, beside the module at `url`. */
type Reader = { url: string; name: string };
type Answer<Result> = { result: Result } | { refusal: Pick<AppError, 'code' | 'details'> };

const queueOf = oncePer((_server: Server) => pLimit(1));

/** One file at a time, so that memory stays bounded however many are sent. */
export async function readInWorker<Result>(server: Server, reader: Reader, request: unknown, bytes: number) {
  const answer = await queueOf(server)(() => askWorker<Result>(server, reader, request, bytes));
  if ('refusal' in answer) throw new AppError(answer.refusal.code, answer.refusal.details);
  return answer.result;
}

async function askWorker<Result>({ stopping }: Server, { url, name }: Reader, request: unknown, bytes: number) {
  const deadline = AbortSignal.timeout(timeLimit.baseMs + Math.ceil(bytes / timeLimit.bytesPerMs));
  const signal = AbortSignal.any([deadline, stopping]);
  try {
    signal.throwIfAborted();
    return await runWorker<Answer<Result>>(url, name, request, { resourceLimits: readerHeap, signal });
  } catch (error) {
    if (stopping.aborted) throw new AppError('unavailable');
    if (deadline.aborted) throw refusal('imports.refused.damaged');
    throw systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge('imports.refused.tooManyCells') : error;
  }
}

/** The worker's side of `readInWorker`. */
export async function answerServer<Request>(read: (request: Request) => Promise<unknown>) {
  try {
    parentPort?.postMessage({ result: await read(workerData) });
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    parentPort?.postMessage({ refusal: { code: error.code, details: error.details } });
  }
}
