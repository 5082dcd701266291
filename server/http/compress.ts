import compression from 'compression';
import type { RequestHandler } from 'express';
import { AS_DRIVER_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { isTunnelled } from './caller.ts';

/** They govern a page or an embedded file. On a reply that only the app's script can ask for, they are half its bytes. */
const pageHeaders = [
  'Content-Security-Policy',
  'Cross-Origin-Resource-Policy',
  'Referrer-Policy',
  'X-DNS-Prefetch-Control',
  'X-Download-Options',
  'X-Frame-Options',
  'X-Permitted-Cross-Domain-Policies',
  'X-XSS-Protection',
];

/** Only what may go over mobile data. On the office's own network, compressing takes longer than it saves. */
export function compressForPhones(): RequestHandler {
  const compress = compression();
  return (req, res, next) => {
    const isAppsCall = req.get(AS_DRIVER_HEADER) !== undefined && req.path.startsWith('/api/');
    if (isAppsCall) for (const name of pageHeaders) res.removeHeader(name);
    const isForPhone = isAppsCall || isTunnelled(req) || req.path.startsWith('/mobile');
    return isForPhone ? compress(req, res, next) : next();
  };
}
