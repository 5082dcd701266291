import { fromBufferPromise, type Entry } from 'yauzl';
import { inMegabytes } from '#shared/limits.ts';
import { MAX_ROWS_READ, tooLarge, tooManyRows, wrongFileType } from './sheet.ts';

const MAX_UNPACKED_BYTES = 150 * 1024 * 1024;
const MAX_ENTRIES = 2000;
const END_OF_FILLED_ROW = '</c></row>';

/** An XLSX file is a zip archive, and the spreadsheet reader unpacks all of it at once. This looks first. */
export async function checkArchive(bytes: Buffer) {
  const archive = await fromBufferPromise(bytes);
  const unpacksTooLarge = () => tooLarge('imports.refused.unpacksTooLarge', { limit: inMegabytes(MAX_UNPACKED_BYTES) });
  if (archive.entryCount > MAX_ENTRIES) throw wrongFileType('imports.refused.notATable');

  const entries: Entry[] = [];
  for await (const entry of archive.eachEntry()) entries.push(entry);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
  if (!entries.some(({ fileName }) => /^(xl\/workbook\.|content\.xml$)/i.test(fileName))) {
    throw wrongFileType('imports.refused.notATable');
  }

  // The sizes above are only what the archive claims. A stream fails as soon as it outgrows its claim.
  for (const entry of entries) {
    let rowCount = 0;
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      rowCount += String(chunk).split(END_OF_FILLED_ROW).length - 1;
      if (rowCount > MAX_ROWS_READ) throw tooManyRows();
    }
  }
}
