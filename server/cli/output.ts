import { ZodError } from 'zod';
import { AppError, errorText } from '#shared/errors.ts';
import { translator } from '#shared/i18n.ts';
import type { Progress } from '#shared/schemas/upkeep/backups.ts';
import { fieldProblems } from '#shared/validation.ts';
import { isDiskFull } from '../system-errors.ts';

/** The command line speaks the language of the PC. */
export const t = translator(new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('es') ? 'es' : 'en');

export function failureLine(error: unknown) {
  if (error instanceof AppError) return errorText(error, t);
  if (error instanceof ZodError)
    return Object.entries(fieldProblems(error, t))
      .map(([field, problem]) => `${field}: ${problem}`)
      .join(' ');
  if (isDiskFull(error)) return t('errors.disk_full');
  return (error instanceof Error ? error.message : String(error)).replaceAll('\n', ' ');
}

const QUIET_MS = 2000;

/** Prints each new step, and a count every few seconds. Standard error is kept for the one line of a failure. */
export function progressPrinter() {
  let last: { step?: string; atMs: number } = { atMs: 0 };
  return ({ step, done, total }: Progress) => {
    if (step === last.step && performance.now() - last.atMs < QUIET_MS) return;
    last = { step, atMs: performance.now() };
    console.log(t(`backups.progress.${step}`, { done, total }));
  };
}
