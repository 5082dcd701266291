import { readFile } from 'node:fs/promises';
import type { TFunction } from 'i18next';
import { jobFilters } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { readSettings } from '#server/db/settings.ts';
import { withoutSecrets } from '#server/features/platform/settings/index.ts';
import { listedJobBatches } from '#server/features/work/jobs/index.ts';
import { storedPath } from '#server/files/store.ts';
import { zipStream, type ZipEntry } from '#server/files/zip.ts';
import { csvStream } from '#server/http/csv.ts';
import { archivedFiles } from './archived-files.ts';
import { customerBatches, customerColumns } from './customers-csv.ts';
import { jobColumns } from './jobs-csv.ts';
import { archivedTables, tableCsv } from './table-csv.ts';

async function* everything(context: Context, folder: DataFolder, t: TFunction): AsyncGenerator<ZipEntry> {
  const { db } = context;
  yield { name: 'README.txt', content: Buffer.from(`${t('exports.readMe')}\n`) };
  yield { name: 'settings.json', content: Buffer.from(JSON.stringify(withoutSecrets(readSettings(db)), null, 2)) };
  yield { name: 'customers.csv', content: csvStream(customerColumns(t), customerBatches(db)) };
  const jobBatches = listedJobBatches(context, jobFilters.parse({}));
  yield { name: 'jobs.csv', content: csvStream(jobColumns(context, t), jobBatches) };
  for (const table of archivedTables(context.hooks.tables))
    yield { name: `tables/${table}.csv`, content: tableCsv(db, table) };

  // One lost photo must not keep a company from taking the rest.
  const missing: string[] = [];
  for (const { hash, name } of archivedFiles(db)) {
    const content = await readFile(storedPath(folder.files, hash)).catch(() => undefined);
    if (content) yield { name, content };
    else missing.push(name);
  }
  if (missing.length > 0) yield { name: 'missing-files.txt', content: Buffer.from(missing.join('\n')) };
}

/** Everything that the company has, as a zip that is made while it is read. */
export const archiveStream = (context: Context, folder: DataFolder, t: TFunction) =>
  zipStream(everything(context, folder, t), context.now);
