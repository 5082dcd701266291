import i18next from 'i18next';
import { ApiError } from '#common/api-error.ts';

/** What to tell the user. A fault of our own code has no message fit for them. */
export function errorMessage(error: unknown) {
  if (!(error instanceof ApiError)) return i18next.t('shell.crashed.title');
  const fieldProblems = Object.values(error.fields).filter((problem) => problem !== error.message);
  return [error.message, ...new Set(fieldProblems)].join(' ');
}
