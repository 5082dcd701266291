import { createReadStream } from 'node:fs';
import { access } from 'node:fs/promises';
import { PassThrough, type Readable } from 'node:stream';
import type { TFunction } from 'i18next';
import { ZipFile } from 'yazl';
import { jobFilters } from '#shared/schemas/jobs.ts';
import type { Context } from '#server/context.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { storedPath } from '#server/files/store.ts';
import { csvStream } from '#server/http/csv.ts';
import { listedJobBatches } from '../jobs/list-jobs.ts';
import { readSettings } from '../settings/read-settings.ts';
import { withoutSecrets } from '../settings/update-settings.ts';
import { archivedFiles } from './archived-files.ts';
import { customerBatches, customerColumns } from './customers-csv.ts';
import { jobColumns } from './jobs-csv.ts';
import { archivedTables, tableCsv } from './table-csv.ts';

/** Everything that the company has, as a zip that is made while it is read. */
export function archiveStream(context: Context, folder: DataFolder, t: TFunction) {
  const zip = new ZipFile();
  const output = new PassThrough();
  const fail = (error: Error) => void output.destroy(error);
  zip.on('error', fail).outputStream.pipe(output);

  /** Resolves once the entry is written, so that only one source is open at a time. */
  function add(name: string, source: Readable, { compress = true } = {}) {
    return new Promise<void>((resolve, reject) => {
      const abandon = () => source.destroy(new Error('The download was abandoned'));
      source.once('error', reject).once('end', () => {
        output.off('close', abandon);
        resolve();
      });
      if (output.destroyed) abandon();
      output.once('close', abandon);
      zip.addReadStream(source, name, { compress, mtime: context.now });
    });
  }

  async function fill() {
    const { db } = context;
    zip.addBuffer(Buffer.from(`${t('exports.readMe')}\n`), 'README.txt');
    zip.addBuffer(Buffer.from(JSON.stringify(withoutSecrets(readSettings(db)), null, 2)), 'settings.json');
    await add('customers.csv', csvStream(customerColumns(t), customerBatches(db)));
    await add('jobs.csv', csvStream(jobColumns(context, t), listedJobBatches(context, jobFilters.parse({}))));
    for (const table of archivedTables) await add(`tables/${table}.csv`, tableCsv(db, table));

    // One lost photo must not keep a company from taking the rest.
    const missing: string[] = [];
    for (const { hash, name } of archivedFiles(db)) {
      const path = storedPath(folder.files, hash);
      const isThere = await access(path).then(
        () => true,
        () => false,
      );
      if (isThere) await add(name, createReadStream(path), { compress: false });
      else missing.push(name);
    }
    if (missing.length > 0) zip.addBuffer(Buffer.from(missing.join('\n')), 'missing-files.txt');
    zip.end();
  }
  fill().catch(fail);
  return output;
}
