import { systemCode } from '../system-errors.ts';
import { runWorker } from '../workers.ts';

export type Inspection = { file: string; copyTo?: string; withReferences?: boolean };
export type InspectionResult = { problems: string[] } | { failure: { code?: string; message: string } };

export const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(systemCode(error) ?? '');

/**
 * Reads every page of a database in a worker thread, and lists what is wrong in SQLite's words.
 * With `copyTo` it takes a consistent copy while others write, and checks the copy.
 */
export async function inspectDatabase(inspection: Inspection) {
  const result = await runWorker<InspectionResult>(import.meta.url, 'inspect', inspection);
  if ('problems' in result) return result.problems;

  const error = Object.assign(new Error(result.failure.message), { code: result.failure.code });
  if (isDamage(error)) return [error.message];
  throw error;
}
