// Reading a large spreadsheet takes seconds, which would freeze the server's own thread.
import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { AppError } from '#shared/errors.ts';
import type { FileAnswer, FileRequest } from './read-file.ts';
import { readDrafts } from './rows/read-drafts.ts';
import { readTable } from './rows/table.ts';

const ROWS_PER_PACK = 200;

function pack(rows: unknown[]) {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_PACK) }, (_, index) =>
    JSON.stringify(rows.slice(index * ROWS_PER_PACK, (index + 1) * ROWS_PER_PACK)),
  );
}

async function answer(request: FileRequest): Promise<FileAnswer> {
  try {
    const table = await readTable(request.kind, await readFile(request.path), request.options);
    const { drafts, problems, warnings } = request.layoutOnly
      ? { drafts: [], problems: [], warnings: [] }
      : readDrafts(table, request);
    const { layout, isOwnExport } = table;
    return { layout, isOwnExport, warnings, packedDrafts: pack(drafts), packedProblems: pack(problems) };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { refusal: { code: error.code, details: error.details } };
  }
}

parentPort?.postMessage(await answer(workerData));
