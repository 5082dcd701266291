import express, { type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import { AppError } from '#shared/errors.ts';
import { deviceIds } from '#server/http/caller.ts';
import { driverAppPaths } from '#server/http/web-apps.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { deviceOf, noteUse } from './devices.ts';
import { isPairingOn, isPublic } from './public-address.ts';

const BODY_WITHIN_MS = 30_000;

/**
 * All that a stranger may ask for, as `METHOD /path`. A request is compared as it was sent, with nothing decoded or
 * tidied, so no other spelling can mean one thing here and another to the router. Pages for the public are added here.
 */
const openToStrangers = oncePer((_services: Services) => {
  const reads = ['/api/pairing', ...driverAppPaths()];
  return new Set(['POST /api/pairing', ...reads.flatMap((path) => [`GET ${path}`, `HEAD ${path}`])]);
});

/** Comes before every route and file. With pairing on, it keeps the public address for paired devices. */
export function pairingGate(services: Services): RequestHandler {
  return (req, res, next) => {
    if (!isPublic(services.db, req)) return next();

    const device = deviceOf(services, req);
    if (!device && isPairingOn(services.db)) return serveStranger(services, req, res, next);
    if (device) deviceIds.set(req, device.id);
    // Not with a file, which a shared cache may keep along with the renewed cookie.
    if (device && req.path.startsWith('/api/')) noteUse(services, device, req, res);
    cutOffOnceShutOut(services, req, res);
    next();
  };
}

function serveStranger(services: Services, req: Request, res: Response, next: NextFunction) {
  const [path = ''] = req.originalUrl.split('?');
  if (openToStrangers(services).has(`${req.method} ${path}`)) return admitStranger(req, res, next);

  const wantsPage = path === '/' || (req.get('Accept')?.includes('text/html') && !path.startsWith('/api/'));
  if (req.method !== 'GET' || !wantsPage) throw new AppError('not_paired');
  res.set('Cache-Control', 'no-store').redirect('/mobile');
}

const readSmallJson = express.json({ limit: '1kb', inflate: false });

/** A stranger's body is small, quick and JSON, so that it can hold neither memory nor the disk. */
function admitStranger(req: Request, res: Response, next: NextFunction) {
  res.locals.isStranger = true;
  if (req.is('json') === false && req.get('Content-Length') !== '0') {
    throw new AppError('malformed_body', { reason: 'errors.reasons.notJson' });
  }
  const deadline = setTimeout(() => req.destroy(), BODY_WITHIN_MS).unref();
  readSmallJson(req, res, (error: unknown) => {
    clearTimeout(deadline);
    next(error);
  });
}

/** An event stream, a download or an upload must not outlast its device, nor the switch from open to paired. */
function cutOffOnceShutOut(services: Services, req: Request, res: Response) {
  const unsubscribe = services.live.subscribe(({ topics }) => {
    const isUnderWay = res.headersSent || !req.complete;
    if (!isUnderWay || services.stopping.aborted) return;
    if (!topics.includes('phones') && !topics.includes('settings')) return;
    if (isPairingOn(services.db) && !deviceOf(services, req)) res.destroy();
  });
  res.once('close', unsubscribe);
}
