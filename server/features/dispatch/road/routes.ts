import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import { keyWarning } from '#shared/rules/dispatch/road.ts';
import { roadAnswer, roadOffInput, roadStatus, type RoadStatus } from '#shared/schemas/dispatch/road.ts';
import { readSettings } from '#server/db/settings.ts';
import { listDevices } from '#server/features/platform/pairing/index.ts';
import { isTunnelled } from '#server/http/caller.ts';
import { route, type Call } from '#server/http/route.ts';
import type { Services } from '#server/services.ts';
import { currentStep, inTurn, progressOf } from './progress.ts';
import { savedRoad } from './saved-road.ts';
import { switchOff } from './switch-off.ts';
import { agree, switchOn, tryAgain } from './switch-on.ts';

function showRoad(services: Services, req: Request): RoadStatus {
  const { db } = services;
  const saved = savedRoad.read(db) || {};
  const { testedAt, keyExpiresAt } = progressOf(services);
  return {
    ...currentStep(services),
    address: readSettings(db).publicUrl,
    holdsAddress: saved.held !== undefined,
    testedAt: testedAt?.toISOString() ?? null,
    keyExpiry: keyExpiresAt ? { at: keyExpiresAt, ...keyWarning(keyExpiresAt, services.clock()) } : null,
    stopsAtSignOut: saved.stopsAtSignOut ?? false,
    pairedDevices: listDevices(db).length,
    isRemote: isTunnelled(req),
  };
}

/** The caller would be cut off before seeing whether it worked, with no way back in. */
function refuseFromTheRoad({ req }: Call) {
  if (isTunnelled(req)) throw new AppError('not_allowed', { reason: 'road.problems.remote' });
}

async function act({ services, req }: Call, work: () => Promise<void>) {
  try {
    await inTurn(services, work);
  } catch (error) {
    throw services.stopping.aborted ? new AppError('unavailable') : error;
  }
  return showRoad(services, req);
}

export const roadRoutes = [
  route({
    method: 'get',
    path: '/road',
    summary: 'The next step of the guided Tailscale set-up, as last found. It runs nothing',
    permission: 'admin.manage',
    reply: roadStatus,
    handle: ({ services, req }) => showRoad(services, req),
  }),
  route({
    method: 'post',
    path: '/road/on',
    summary: 'Start the guided set-up, and take it as far as it goes without the owner',
    permission: 'admin.manage',
    reply: roadStatus,
    perform(call) {
      refuseFromTheRoad(call);
      return act(call, () => switchOn(call.services, call.context));
    },
  }),
  route({
    method: 'post',
    path: '/road/retry',
    summary: 'Try the present step again, and test from outside',
    permission: 'admin.manage',
    reply: roadStatus,
    perform: (call) => act(call, () => tryAgain(call.services, call.context)),
  }),
  route({
    method: 'post',
    path: '/road/agree',
    summary: 'Say yes to the question that the set-up is asking',
    permission: 'admin.manage',
    body: roadAnswer,
    reply: roadStatus,
    perform(call) {
      refuseFromTheRoad(call);
      return act(call, () => agree(call.services, call.context, call.body));
    },
  }),
  route({
    method: 'post',
    path: '/road/off',
    summary: 'Stop Funnel and put the settings back. The step is `notStopped` if that could not be confirmed',
    permission: 'admin.manage',
    body: roadOffInput,
    reply: roadStatus,
    perform(call) {
      refuseFromTheRoad(call);
      return act(call, () => switchOff(call.services, call.context, call.body));
    },
  }),
];
