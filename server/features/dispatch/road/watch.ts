import { MINUTE_MS, SECOND_MS } from '#shared/values/durations.ts';
import { repeat, systemContext, type Services } from '#server/services.ts';
import { advance } from './advance.ts';
import { inTurn, progressOf } from './progress.ts';
import { resumeRoad, savedRoad } from './saved-road.ts';
import { switchOff } from './switch-off.ts';

const REQUEST_LASTS_MS = 30 * MINUTE_MS;
const TICK_MS = SECOND_MS;

export function startWatching(services: Services) {
  const isOnHere = resumeRoad(services);
  progressOf(services).isRestored = !isOnHere && savedRoad.read(services.db) !== false;
  if (isOnHere) progressOf(services).lookedAt = new Date(0);
  repeat(services, TICK_MS, () => inTurn(services, () => lookIfDue(services)));
}

async function lookIfDue(services: Services) {
  const progress = progressOf(services);
  const { lookedAt, request } = progress;
  const since = (then: Date) => Math.abs(services.clock().getTime() - then.getTime());
  if (request && since(request.at) > REQUEST_LASTS_MS) progress.request = undefined;
  if (!lookedAt || since(lookedAt) < pause(services) || services.stopping.aborted) return;

  progress.lookedAt = services.clock();
  const saved = savedRoad.read(services.db);
  if (saved) await (saved.isStopping ? switchOff(services, systemContext(services)) : advance(services));
}

function pause(services: Services) {
  const { request, next } = progressOf(services);
  // The owner is at work in another window, and expects this one to follow.
  if (request) return 2 * SECOND_MS;
  if (next?.step === 'notInDnsYet') return 20 * SECOND_MS;
  return next?.step === 'working' ? 5 * MINUTE_MS : MINUTE_MS;
}
