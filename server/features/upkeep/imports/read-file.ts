import type { ImportKind, ImportOptions, JobSettings } from '#shared/schemas/upkeep/imports.ts';
import { dayAt } from '#shared/values/dates.ts';
import { readInWorker } from '#server/files/spreadsheets/in-worker.ts';
import type { Call } from '#server/http/route.ts';
import { requireUpload } from '#server/http/uploads.ts';
import type { ReadingRequest } from './rows/read-drafts.ts';
import type { Table } from './rows/table.ts';

export type FileRequest = ReadingRequest & { path: string; layoutOnly: boolean };
export type ReadFile = Pick<Table, 'layout' | 'columnsInOrder' | 'isOwnExport' | 'statedCents'> & {
  originColumns: number[];
  settings: JobSettings;
  packedWarnings: Uint8Array[];
  packedRows: Uint8Array[];
};

export type ImportCall = Pick<Call, 'context' | 'services' | 'uploads' | 't'> & { body: ImportOptions };

export function readImportFile(call: ImportCall, kind: ImportKind, { layoutOnly = false } = {}) {
  const { timeZone, now } = call.context;
  const { path, bytes } = requireUpload(call.uploads, 'file');
  const request: FileRequest = { path, kind, options: call.body, timeZone, today: dayAt(now, timeZone), layoutOnly };
  return readInWorker<ReadFile>(call.services, { url: import.meta.url, name: 'read-file' }, request, bytes);
}
