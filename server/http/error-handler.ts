import type { ErrorRequestHandler } from 'express';
import type { TFunction } from 'i18next';
import { ZodError } from 'zod';
import { AppError, errorCatalogue, errorText, type ErrorBody } from '#shared/errors.ts';
import { translate } from '#shared/texts.ts';
import { fieldProblems } from '#shared/validation.ts';
import type { Services } from '../services.ts';
import { isDiskFull } from '../system-errors.ts';
import { translatorFor } from './caller.ts';

export function errorHandler({ log }: Services): ErrorRequestHandler {
  return (error: unknown, req, res, _next) => {
    const body = describe(error, translatorFor(req));
    const status = errorCatalogue[body.code];
    if (status >= 500 && !res.destroyed) log.error({ err: error, route: res.locals.route }, 'A request failed');

    // Part of a download has gone out. Cutting the connection is the only way left to say that it is not whole.
    if (res.headersSent) return void res.destroy();

    const retryAfter = error instanceof AppError ? error.details.retryAfterSeconds : undefined;
    if (retryAfter) res.set('Retry-After', String(retryAfter));
    res.removeHeader('Content-Disposition');
    res.status(status).type('json').set('Cache-Control', 'no-store').json(body);
  };
}

function describe(error: unknown, t: TFunction): ErrorBody {
  if (error instanceof ZodError) {
    const fields = fieldProblems(error, t);
    const problems = Object.entries(fields)
      .slice(0, 5)
      .map(([field, problem]) => `${field}: ${problem}`);
    return { code: 'invalid_input', message: problems.join(' '), fields };
  }

  const known = toAppError(error);
  const problems = Object.entries(known.details.fields ?? {}).map(
    ([field, text]) => [field, translate(t, text)] as const,
  );
  return {
    code: known.code,
    message: errorText(known, t),
    ...(problems.length > 0 && { fields: Object.fromEntries(problems) }),
    current: known.details.current,
  };
}

function toAppError(error: unknown) {
  if (error instanceof AppError) return error;
  if (isDiskFull(error)) return new AppError('disk_full');

  // Express marks its own refusals, such as a broken escape in the path, with a status.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 404) return new AppError('not_found');
  return new AppError(status >= 400 && status < 500 ? 'malformed_body' : 'internal_error');
}
