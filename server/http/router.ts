import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { inTransaction } from '../db/connection.ts';
import { dataEpoch } from '../db/stored-values.ts';
import { waitForImport } from '../import-turns.ts';
import { systemContext, type Services } from '../services.ts';
import { authorOf, callerOf } from './as-driver.ts';
import { translatorFor } from './caller.ts';
import { refuseClash } from './clashes.ts';
import { idempotencyOf, type Idempotency } from './idempotency.ts';
import { readJson } from './json-body.ts';
import { Reply } from './reply.ts';
import { mayCall, type Call, type Route } from './route.ts';
import { resumeSession } from './sessions.ts';
import { discardUploads, readUploads } from './uploads.ts';

export function apiRouter(routes: Route[], services: Services) {
  const router = Router().use((_req, res, next) => {
    res.set('Cache-Control', 'no-store');
    next();
  });
  for (const route of mostExactFirst(routes)) {
    router[route.method](route.path, (req, res) => {
      const call = serve(route, services, req, res).finally(() => services.callsUnderWay.delete(call));
      services.callsUnderWay.add(call);
      return call;
    });
  }
  return router.use(() => {
    throw new AppError('not_found');
  });
}

/** `/jobs/driver` must be tried before `/jobs/:id`, whichever feature declares it. */
function mostExactFirst(routes: Route[]) {
  const parameterCount = (route: Route) => route.path.split(':').length;
  return routes.toSorted((first, second) => parameterCount(first) - parameterCount(second));
}

async function serve(route: Route, services: Services, req: Request, res: Response) {
  res.locals.route = `${req.method} ${route.path}`;
  const actor = authorize(route, services, req, res);

  // The body is read only now, so that nobody can fill the disk without signing in.
  await readJson(req, res);
  const uploads = await readUploads(req, res, route.upload, services);
  try {
    const call: Call = {
      context: { ...systemContext(services), ...(actor && { actor: authorOf(req, actor) }) },
      params: parseParams(route, req),
      query: route.query?.parse(req.query),
      body: route.body?.parse(req.body ?? {}),
      uploads,
      services,
      t: translatorFor(req),
      req,
      res,
    };
    const idempotency = actor && !onlyReads(route) ? await idempotencyOf(call) : undefined;
    const reply = await answer(route, call, idempotency);
    const { status, body, headers, notice, send } = (route.deliver?.(call, reply.parts.body) ?? reply).parts;

    if (route.changes) services.live.publish(route.changes, notice);
    res.status(status ?? 200).set(headers ?? {});
    if (send) await send(res);
    else res.json(body);
  } finally {
    await discardUploads(services, uploads);
  }
}

const onlyReads = (route: Route) => route.method === 'get' || route.onlyReads;

function authorize({ permission, opensTo, actAs }: Route, services: Services, req: Request, res: Response) {
  if (permission === 'public') return undefined;
  const user = resumeSession(services, req, res);
  if (!user) throw new AppError('not_signed_in');
  res.set('X-Data-Epoch', dataEpoch.read(services.db));
  const caller = callerOf(services.db, req, user, permission);
  if (!mayCall(services.db, caller, { permission, opensTo })) throw new AppError('not_allowed');
  return actAs?.(services, req, caller) ?? caller;
}

/** A path that names nothing real, like `/jobs/abc`, is not found rather than invalid. */
function parseParams(route: Route, req: Request) {
  const parsed = (route.params ?? z.unknown()).safeParse(req.params);
  if (!parsed.success) throw new AppError('not_found');
  return parsed.data;
}

async function answer(route: Route, call: Call, idempotency?: Idempotency) {
  const toReply = (result: unknown) =>
    new Reply({ status: route.status ?? 200, ...(result instanceof Reply ? result.parts : { body: result }) });

  if (route.perform) {
    const perform = async () => toReply(await route.perform(call));
    return idempotency ? idempotency.performOnce(perform) : perform();
  }

  const earlier = idempotency?.recall();
  if (earlier) return earlier;

  const preparation = await route.prepare?.(call);
  await takeTurnAfterImport(route, call);
  const handle = () => {
    refuseClash(route, call);
    return toReply(route.handle(call, preparation));
  };
  if (onlyReads(route)) return handle();
  // A twin of this request may have been committed while this one was being prepared.
  return inTransaction(call.context.db, () =>
    idempotency ? (idempotency.recall() ?? idempotency.remember(handle())) : handle(),
  );
}

async function takeTurnAfterImport({ waitsForImport }: Route, { services, context, body }: Call) {
  if (!(typeof waitsForImport === 'function' ? waitsForImport(body) : waitsForImport)) return;
  await waitForImport(services);
  if (services.stopping.aborted) throw new AppError('unavailable');
  context.now = services.clock();
}
