import type { AppError } from '#shared/errors.ts';
import type { Days, StatementPreview } from '#shared/schemas/money/landfill-statements.ts';
import type { Layout } from '#server/db/schema/landfill-statements.ts';
import { readInWorker } from '#server/files/spreadsheets/in-worker.ts';
import type { Upload } from '#server/http/uploads.ts';
import type { Services } from '#server/services.ts';
import type { NewTicket } from './read-tickets.ts';
import type { Choices } from './table.ts';

export type StatementRequest = Days & Choices & { path: string; timeZone: string };

export type ReadStatement = Pick<StatementPreview, 'columns' | 'unit' | 'isRemembered' | 'leftOut' | 'leftOutCount'> & {
  layout: Layout;
  tickets: NewTicket[];
  problem?: Pick<AppError, 'code' | 'details'>;
};

export function readStatement(services: Services, { path, bytes }: Upload, request: Omit<StatementRequest, 'path'>) {
  const reader = { url: import.meta.url, name: 'read-statement' };
  return readInWorker<ReadStatement>(services, reader, { ...request, path }, bytes);
}
