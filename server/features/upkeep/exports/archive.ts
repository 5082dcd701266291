import { readFile } from 'node:fs/promises';
import type { TFunction } from 'i18next';
import { jobFilters } from '#shared/schemas/work/jobs/jobs.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import type { DataFolder } from '#server/data-folder.ts';
import type { Db } from '#server/db/connection.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { showSettings } from '#server/features/platform/settings/index.ts';
import { listedJobBatches } from '#server/features/work/jobs/index.ts';
import { storedPath } from '#server/files/store.ts';
import { zipStream, type ZipEntry } from '#server/files/zip.ts';
import { csvStream } from '#server/http/csv.ts';
import { booksCsv } from './books-csv.ts';
import { customerBatches, customerColumns } from './customers-csv.ts';
import { jobColumns } from './jobs-csv.ts';
import { archivedTables, tableCsv } from './table-csv.ts';

async function* everything(context: Context, folder: DataFolder, t: TFunction): AsyncGenerator<ZipEntry> {
  const { db } = context;
  yield { name: 'README.txt', content: Buffer.from(`${t('exports.readMe')}\n`) };
  yield { name: 'settings.json', content: Buffer.from(JSON.stringify(showSettings(db), null, 2)) };
  yield { name: 'customers.csv', content: csvStream(customerColumns(db, t), customerBatches(db)) };
  const jobBatches = listedJobBatches(context, jobFilters.parse({}));
  yield { name: 'jobs.csv', content: csvStream(jobColumns(context, t), jobBatches) };
  if (areBooksInUse(db)) yield { name: 'books.csv', content: booksCsv(db, t) };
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

const ROWS_PER_BATCH = 500;
const MAX_LABEL_LENGTH = 60;

type Attachment = { id: number; jobId: number; label: string; hash: string; mimeType: string };

const attachments = {
  photos: 'step',
  documents: 'file_name',
};

const extensionOf = (mimeType: string) =>
  /^(?:image|application)\/([a-z]+)$/.exec(mimeType)?.[1]?.replace('jpeg', 'jpg') ?? 'bin';

/** Every stored file, with a name in the archive that says what it is: `photos/1042/7-arrival.jpg`. */
function* archivedFiles(db: Db) {
  const attached = new Set<string>();
  for (const [table, labelColumn] of Object.entries(attachments)) {
    const after = db.$client.prepare<[number], Attachment>(`
      select id, job_id as jobId, ${labelColumn} as label, hash, mime_type as mimeType
      from ${table} join files on hash = file_hash where id > ? order by id limit ${ROWS_PER_BATCH}`);
    for (let rows = after.all(0); rows.length > 0; rows = after.all(rows.at(-1)?.id ?? Infinity)) {
      for (const { id, jobId, label, hash, mimeType } of rows) {
        attached.add(hash);
        const words = plainWords(label.replace(/\.\w+$/, ''))
          .join('-')
          .slice(0, MAX_LABEL_LENGTH);
        yield { hash, name: `${table}/${jobId}/${id}-${words}.${extensionOf(mimeType)}` };
      }
    }
  }

  const after = db.$client.prepare<[string], Pick<Attachment, 'hash' | 'mimeType'>>(
    `select hash, mime_type as mimeType from files where hash > ? order by hash limit ${ROWS_PER_BATCH}`,
  );
  for (let rows = after.all(''); rows.length > 0; rows = after.all(rows.at(-1)?.hash ?? '~')) {
    for (const { hash, mimeType } of rows) {
      if (!attached.has(hash)) yield { hash, name: `files/${hash}.${extensionOf(mimeType)}` };
    }
  }
}
