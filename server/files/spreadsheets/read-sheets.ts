import { AppError } from '#shared/errors.ts';
import type { TextEncoding } from '#shared/schemas/upkeep/imports.ts';
import { checkArchive } from './check-archive.ts';
import { readText } from './read-text.ts';
import { refusal, wrongFileType, type SheetRow } from './sheet.ts';

const signatures = { xlsx: '504b0304', xls: 'd0cf11e0', pdf: '25504446' };

/** The kind of file is told from its content, whatever its name says. */
export async function readSheets(
  bytes: Buffer,
  countHeadings: (rows: SheetRow[]) => number,
  encoding?: TextEncoding | null,
) {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === signatures.pdf) throw wrongFileType('imports.refused.pdf');
  if (signature !== signatures.xlsx && signature !== signatures.xls) return [readText(bytes, countHeadings, encoding)];

  try {
    if (signature === signatures.xlsx) await checkArchive(bytes);
    // Loaded only now: it takes longer than reading most text files does.
    const { readWorkbook } = await import('./read-workbook.ts');
    return readWorkbook(bytes);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw refusal(/password|encrypt/i.test(String(error)) ? 'imports.refused.password' : 'imports.refused.damaged');
  }
}
