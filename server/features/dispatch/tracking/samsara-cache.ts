import { AppError } from '#shared/errors.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/values/durations.ts';
import { readSettings } from '#server/db/settings.ts';
import { callOutside, failingCalls } from '#server/integrations/call-outside.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import type { SamsaraAccount } from '#server/integrations/samsara/read-pages.ts';
import * as samsara from '#server/integrations/samsara/samsara.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

/** So that a room of viewers does not hammer a service that is down. */
const FAILURE_KEPT_MS = 15 * SECOND_MS;
const MAX_THROTTLE_MS = 15 * MINUTE_MS;

/** The last answer, which outlives a failure, and the failure if the last try was one. */
export type Reading<Value> = { value?: Value; readAt?: Date; failure?: OutsideError };

/** One list for all viewers: those who ask while it is being read wait for the same answer. */
function shared<Value>(services: Services, kind: string, keptMs: number, ask: () => Promise<Value>) {
  let last: Reading<Value> = {};
  let triedAtMs = -Infinity;
  let underWay: Promise<Reading<Value>> | undefined;

  async function askAgain() {
    const answer = await callOutside(services, 'samsara', ask, kind);
    const now = services.clock();
    triedAtMs = now.getTime();
    last = answer instanceof OutsideError ? { ...last, failure: answer } : { value: answer, readAt: now };
    return last;
  }

  function isKept(refresh: boolean) {
    const ageMs = services.clock().getTime() - triedAtMs;
    const throttledMs = Math.min(last.failure?.retryAfterMs ?? 0, MAX_THROTTLE_MS);
    const usualMs = last.failure ? FAILURE_KEPT_MS : keptMs;
    return ageMs >= 0 && ageMs < Math.max(throttledMs, refresh ? 0 : usualMs);
  }

  return {
    last: () => last,
    async read(refresh: boolean) {
      if (!underWay && isKept(refresh)) return last;
      underWay ??= askAgain().finally(() => (underWay = undefined));
      return underWay;
    },
  };
}

function cacheFor(services: Services, account: SamsaraAccount) {
  return {
    account,
    test: shared(services, 'test', 5 * MINUTE_MS, () => samsara.testConnection(account)),
    vehicles: shared(services, 'vehicles', 2 * MINUTE_MS, () => samsara.readVehicles(account)),
    drivers: shared(services, 'drivers', 2 * MINUTE_MS, () => samsara.readDrivers(account)),
    assignments: shared(services, 'assignments', 2 * MINUTE_MS, () =>
      samsara.readAssignments(account, services.clock()),
    ),
    locations: shared(services, 'locations', 30 * SECOND_MS, () => samsara.readLocations(account)),
    odometers: shared(services, 'odometers', 30 * MINUTE_MS, () => samsara.readOdometers(account)),
  };
}
export type SamsaraCache = ReturnType<typeof cacheFor>;

const stateOf = oncePer((_services: Services): { cache?: SamsaraCache } => ({}));

/** Undefined without a token. Another token or address starts afresh, as it may be another fleet. */
export function findSamsara(services: Services) {
  const { baseUrl, token } = readSettings(services.db).samsara;
  const state = stateOf(services);
  if (state.cache?.account.baseUrl !== baseUrl || state.cache.account.token !== token) {
    state.cache = token ? cacheFor(services, { baseUrl, token, stopping: services.stopping }) : undefined;
  }
  return state.cache;
}

export function requireSamsara(services: Services) {
  const cache = findSamsara(services);
  if (!cache) throw new AppError('not_configured', { reason: 'tracking.noToken' });
  return cache;
}

/** Makes again the calls that failed. A pause that Samsara asked for still holds. */
export async function retrySamsara(services: Services) {
  const cache = findSamsara(services);
  if (!cache) return;
  const { account: _account, ...calls } = cache;
  const failing = failingCalls(services, 'samsara');
  await Promise.all(Object.entries(calls).flatMap(([kind, call]) => (failing.includes(kind) ? [call.read(true)] : [])));
}
