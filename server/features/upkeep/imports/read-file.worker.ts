import { readFile } from 'node:fs/promises';
import { answerServer } from '#server/files/spreadsheets/in-worker.ts';
import { pack } from './packs.ts';
import type { FileRequest, ReadFile } from './read-file.ts';
import { readDrafts } from './rows/read-drafts.ts';
import { readTable } from './rows/table.ts';

await answerServer(async (request: FileRequest): Promise<ReadFile> => {
  const table = await readTable(request.kind, await readFile(request.path), request.options);
  const { layout, columnsInOrder, isOwnExport, statedCents, origins } = table;
  const { rows, warnings, settings } = request.layoutOnly
    ? { rows: [], warnings: [], settings: {} }
    : readDrafts(table, request);
  const packed = { packedWarnings: pack(warnings), packedRows: pack(rows) };
  return { layout, columnsInOrder, isOwnExport, statedCents, originColumns: origins.indexes, settings, ...packed };
});
