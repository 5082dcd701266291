import compression from 'compression';
import type { RequestHandler } from 'express';
import { AS_DRIVER_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { isTunnelled } from './caller.ts';

/** Only what may go over mobile data. On the office's own network, compressing takes longer than it saves. */
export function compressForPhones(): RequestHandler {
  const compress = compression();
  return (req, res, next) => {
    const isForPhone = isTunnelled(req) || req.get(AS_DRIVER_HEADER) || req.path.startsWith('/mobile');
    return isForPhone ? compress(req, res, next) : next();
  };
}
