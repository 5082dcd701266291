import type { RequestHandler } from 'express';
import type { Services } from '../services.ts';

const SLOW_MS = 1000;

/** Times each API call, and logs refusals and slow ones. Only the route's pattern is logged: a URL can hold a secret. */
export function requestLog({ log, signals }: Services): RequestHandler {
  return (_req, res, next) => {
    const startedAt = performance.now();
    res.once('finish', () => {
      const route: unknown = res.locals.route;
      if (typeof route !== 'string' || res.get('Content-Type')?.startsWith('text/event-stream')) return;

      const request = { route, status: res.statusCode, durationMs: performance.now() - startedAt };
      signals.emit('request', request);
      // Or anyone on the internet could push the lines that matter out of the log.
      if (res.locals.isStranger && request.status < 500) return;
      if (request.status >= 400 || request.durationMs > SLOW_MS) log.info(request, 'Request');
    });
    next();
  };
}
