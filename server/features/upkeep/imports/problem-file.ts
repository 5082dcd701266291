import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { desc, eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { AppError } from '#shared/errors.ts';
import type { ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { protectText } from '#shared/values/csv-cells.ts';
import type { Db } from '#server/db/connection.ts';
import { importProblemFiles } from '#server/db/schema/imports.ts';
import { hashFile } from '#server/files/store.ts';
import { csvStream, type CsvColumn } from '#server/http/csv.ts';
import { download } from '#server/http/reply.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { inBatches } from '#server/in-batches.ts';
import type { ImportCall, ReadFile } from './read-file.ts';
import type { Problem } from './records/tally.ts';
import { guessColumns } from './rows/guess-columns.ts';
import { writeOrigin } from './rows/origins.ts';

/** The problem rows under their own headings, ready to be corrected and imported. */
export function writeProblemFile(kind: ImportKind, file: ReadFile, problems: Problem[], t: TFunction) {
  const columns: CsvColumn<Problem>[] = [
    ...headingsOf(kind, file, t).map(({ heading, index }) => ({
      heading: protectText(heading),
      text: ({ cells }: Problem) => cells[index],
    })),
    { heading: t('imports.originalRow'), value: ({ origin }) => origin.row },
    { heading: t('imports.problem'), text: ({ sheet, message }) => (sheet ? `${sheet}: ${message}` : message) },
    { heading: t('imports.origin'), text: ({ origin }) => writeOrigin(origin, file.settings) },
  ];
  return buffer(
    csvStream(
      columns,
      inBatches(problems, (batch) => batch),
    ),
  );
}

/** Where the user chose the columns, the headings say what they chose, so that the next import guesses the same. */
function headingsOf(kind: ImportKind, { layout, columnsInOrder, originColumns }: ReadFile, t: TFunction) {
  const columns = layout.columns
    .map((column, index) => ({ ...column, index }))
    .filter(({ index }) => !originColumns.includes(index));
  const guessed = guessColumns(
    kind,
    columns.map(({ heading }) => heading),
  );
  if (columns.every(({ field }, position) => field === guessed[position])) return columns;

  return columns.map(({ heading, field, index }) => {
    if (!field) return { index, heading: `${heading} (${t('imports.wizard.leaveOut')})` };
    const lines = columnsInOrder.filter((column) => column.field === field).map((column) => column.index);
    const name = t(`imports.fields.${field}`);
    return { index, heading: lines.length > 1 ? `${name} ${lines.indexOf(index) + 1}` : name };
  });
}

export const problemDownload = (kind: ImportKind, content: Buffer) =>
  download({ fileName: `${kind}-problems.csv`, contentType: 'text/csv; charset=utf-8', content });

/** Equal for two requests that send the same file with the same choices. */
export async function requestHash({ uploads, body }: ImportCall, kind: ImportKind) {
  const request = [kind, await hashFile(requireUpload(uploads, 'file').path), body];
  return createHash('sha256').update(JSON.stringify(request)).digest('hex');
}

export function findProblemFile(db: Db, hash: string) {
  const files = importProblemFiles;
  return db.select().from(files).where(eq(files.requestHash, hash)).orderBy(desc(files.importId)).get()?.content;
}

export function requireProblemFile(db: Db, importId: number) {
  const found = db.select().from(importProblemFiles).where(eq(importProblemFiles.importId, importId)).get();
  if (!found) throw new AppError('not_found');
  return found.content;
}
