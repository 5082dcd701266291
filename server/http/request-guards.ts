import { isIP } from 'node:net';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { AppError } from '#shared/errors.ts';
import { readSettings } from '../db/settings.ts';
import type { Services } from '../services.ts';

// Imported history may link to photos on Google Drive.
const DRIVE_THUMBNAILS = ['https://drive.google.com', 'https://*.googleusercontent.com'];

export function securityHeaders({ db }: Services): RequestHandler {
  function tileOrigin() {
    const origin = URL.parse(readSettings(db).map.tileUrl ?? '')?.origin ?? '';
    return /^https?:\/\/[\w.:[\]-]+$/.test(origin) ? origin : "'self'";
  }

  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Mantine sets its theme through a style element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', ...DRIVE_THUMBNAILS, tileOrigin],
        // The QR scanner makes its worker from its own script.
        workerSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Other office PCs connect over plain HTTP, where these three either break the page or fill the console.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Names that no outside website can point at this PC. */
function isLocalName(hostname: string) {
  return isIP(hostname.replace(/^\[|\]$/g, '')) !== 0 || !hostname.includes('.') || /\.(local|test)$/.test(hostname);
}

/** Keeps other websites out: `Host` against DNS rebinding, and `Origin` against forged writes. */
export function checkHostAndOrigin({ db }: Services): RequestHandler {
  return (req, _res, next) => {
    const publicUrl = () => URL.parse(readSettings(db).publicUrl ?? '');
    const host = URL.parse(`${req.protocol}://${req.headers.host ?? ''}`);
    if (!host || !(isLocalName(host.hostname) || host.hostname === publicUrl()?.hostname))
      throw new AppError('host_not_allowed');

    const origin = req.get('Origin');
    const isWrite = req.method !== 'GET' && req.method !== 'HEAD';
    if (isWrite && origin && URL.parse(origin)?.host !== host.host && origin !== publicUrl()?.origin) {
      throw new AppError('foreign_origin');
    }
    next();
  };
}
