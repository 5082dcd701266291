import express from 'express';
import { AppError } from '#shared/errors.ts';
import { features } from './features/all.ts';
import { pairingGate } from './features/platform/pairing/index.ts';
import { compressForPhones } from './http/compress.ts';
import { errorHandler } from './http/error-handler.ts';
import { openApiRoute } from './http/openapi.ts';
import { checkHostAndOrigin, securityHeaders } from './http/request-guards.ts';
import { requestLog } from './http/request-log.ts';
import { apiRouter } from './http/router.ts';
import { webApps } from './http/web-apps.ts';
import type { Services } from './services.ts';

const featureRoutes = features.flatMap((feature) => feature.routes ?? []);
export const routes = [...featureRoutes, openApiRoute(featureRoutes)];

export function createApp(services: Services) {
  return express()
    .set('etag', false)
    .use(requestLog(services), securityHeaders(services), pairingGate(services), checkHostAndOrigin(services))
    .use(compressForPhones())
    .use('/api', apiRouter(routes, services))
    .use(webApps())
    .use(() => {
      throw new AppError('not_found');
    })
    .use(errorHandler(services));
}
