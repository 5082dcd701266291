import { ZodError } from 'zod';
import { AppError, errorText } from '#shared/errors.ts';
import { translator } from '#shared/i18n.ts';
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
