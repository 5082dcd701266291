import { globSync } from 'node:fs';
import { extname, sep } from 'node:path';
import express, { Router, type Response } from 'express';
import { fromPackageRoot } from '../package-root.ts';

const root = fromPackageRoot('dist/renderer');

/** Built assets have their hash in their name. Pages and the service worker must be asked for each time. */
function setHeaders(res: Response, path: string) {
  res.set('Cache-Control', path.includes(`${sep}assets${sep}`) ? 'public, max-age=31536000, immutable' : 'no-cache');
  // The worker lives under /mobile/, and must also answer for /mobile itself.
  if (path.endsWith('service-worker.js')) res.set('Service-Worker-Allowed', '/mobile');
}

/** Every address at which the driver app's page and files are served, spelled as the app asks for them. */
export function driverAppPaths() {
  const files = globSync('mobile/**/*.*', { cwd: root }).map((file) => `/${file.replaceAll(sep, '/')}`);
  return ['/mobile', '/mobile/', ...files];
}

/** Serves the office at `/` and the driver app at `/mobile`. */
export function webApps() {
  return Router()
    .use(express.static(root, { index: false, redirect: false, setHeaders }))
    .get('/{*page}', (req, res, next) => {
      // A missing script must be a 404: a phone would cache a page in its place.
      if (extname(req.path)) return next();
      const page = /^\/mobile(\/|$)/.test(req.path) ? 'mobile/index.html' : 'index.html';
      res.sendFile(page, { root, headers: { 'Cache-Control': 'no-cache' } });
    });
}
