import { AppError } from '#shared/errors.ts';
import { dayAt } from '#shared/rules/dates.ts';
import type { FileLayout, ImportKind, ImportOptions } from '#shared/schemas/imports.ts';
import type { Call } from '#server/http/route.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { systemCode } from '#server/system-errors.ts';
import { runWorker } from '#server/workers.ts';
import { tooLarge } from './files/sheet.ts';
import type { ReadingRequest, RowRemark } from './rows/read-drafts.ts';

// The smaller a heap may get, the sooner its garbage is collected.
const readerHeap = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 12 };

export type FileRequest = ReadingRequest & { path: string; layoutOnly: boolean };
export type ReadFile = { layout: FileLayout; isOwnExport: boolean; warnings: RowRemark[]; packedRows: Uint8Array[] };
export type FileAnswer = ReadFile | { refusal: Pick<AppError, 'code' | 'details'> };

export type ImportCall = Pick<Call, 'context' | 'services' | 'uploads' | 't'> & { body: ImportOptions };

const queueOf = oncePer((_services: Services): { last: Promise<unknown> } => ({ last: Promise.resolve() }));

/** One file at a time, so that memory stays bounded however many are sent. */
export async function readImportFile(call: ImportCall, kind: ImportKind, { layoutOnly = false } = {}) {
  const { timeZone, now } = call.context;
  const { path } = requireUpload(call.uploads, 'file');
  const request: FileRequest = { path, kind, options: call.body, timeZone, today: dayAt(now, timeZone), layoutOnly };

  const queue = queueOf(call.services);
  const reading = queue.last.then(() => runWorker<FileAnswer>(import.meta.url, 'read-file', request, readerHeap));
  queue.last = Promise.allSettled([reading]).then(() => undefined);

  const answer = await reading.catch((error: unknown) => {
    throw systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge('imports.refused.tooManyCells') : error;
  });
  if ('refusal' in answer) throw new AppError(answer.refusal.code, answer.refusal.details);
  return answer;
}
