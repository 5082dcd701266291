import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import type { ImportKind, ImportOptions, JobSettings } from '#shared/schemas/upkeep/imports.ts';
import { dayAt } from '#shared/values/dates.ts';
import { refusal, tooLarge } from '#server/files/spreadsheets/sheet.ts';
import type { Call } from '#server/http/route.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { systemCode } from '#server/system-errors.ts';
import { runWorker } from '#server/workers.ts';
import type { ReadingRequest } from './rows/read-drafts.ts';
import type { Table } from './rows/table.ts';

// The smaller a heap may get, the sooner its garbage is collected.
const readerHeap = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 12 };

// One wrong byte in an XLS file can send the spreadsheet reader round a loop for ever.
const timeLimit = { baseMs: 30_000, bytesPerMs: 50 };

export type FileRequest = ReadingRequest & { path: string; layoutOnly: boolean };
export type ReadFile = Pick<Table, 'layout' | 'columnsInOrder' | 'isOwnExport' | 'statedCents'> & {
  originColumns: number[];
  settings: JobSettings;
  packedWarnings: Uint8Array[];
  packedRows: Uint8Array[];
};
export type FileAnswer = ReadFile | { refusal: Pick<AppError, 'code' | 'details'> };

export type ImportCall = Pick<Call, 'context' | 'services' | 'uploads' | 't'> & { body: ImportOptions };

const queueOf = oncePer((_services: Services) => pLimit(1));

/** One file at a time, so that memory stays bounded however many are sent. */
export async function readImportFile(call: ImportCall, kind: ImportKind, { layoutOnly = false } = {}) {
  const { timeZone, now } = call.context;
  const { path, bytes } = requireUpload(call.uploads, 'file');
  const request: FileRequest = { path, kind, options: call.body, timeZone, today: dayAt(now, timeZone), layoutOnly };

  const answer = await queueOf(call.services)(() => askWorker(request, bytes, call.services.stopping));
  if ('refusal' in answer) throw new AppError(answer.refusal.code, answer.refusal.details);
  return answer;
}

async function askWorker(request: FileRequest, bytes: number, stopping: AbortSignal) {
  const deadline = AbortSignal.timeout(timeLimit.baseMs + Math.ceil(bytes / timeLimit.bytesPerMs));
  const signal = AbortSignal.any([deadline, stopping]);
  try {
    signal.throwIfAborted();
    return await runWorker<FileAnswer>(import.meta.url, 'read-file', request, { resourceLimits: readerHeap, signal });
  } catch (error) {
    if (stopping.aborted) throw new AppError('unavailable');
    if (deadline.aborted) throw refusal('imports.refused.damaged');
    throw systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge('imports.refused.tooManyCells') : error;
  }
}
