// Reading a large spreadsheet takes seconds, which would freeze the server's own thread.
import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { AppError } from '#shared/errors.ts';
import { pack } from './packs.ts';
import type { FileAnswer, FileRequest } from './read-file.ts';
import { readDrafts } from './rows/read-drafts.ts';
import { readTable } from './rows/table.ts';

async function answer(request: FileRequest): Promise<FileAnswer> {
  try {
    const table = await readTable(request.kind, await readFile(request.path), request.options);
    const { layout, columnsInOrder, isOwnExport, statedCents, origins } = table;
    const { rows, warnings, settings } = request.layoutOnly
      ? { rows: [], warnings: [], settings: {} }
      : readDrafts(table, request);
    const packed = { packedWarnings: pack(warnings), packedRows: pack(rows) };
    return { layout, columnsInOrder, isOwnExport, statedCents, originColumns: origins.indexes, settings, ...packed };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { refusal: { code: error.code, details: error.details } };
  }
}

parentPort?.postMessage(await answer(workerData));
