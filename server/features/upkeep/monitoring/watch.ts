import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import type { Check } from '#server/checks.ts';
import { repeat, type Services } from '#server/services.ts';
import { runRepairs } from './autonomous.ts';
import { watchClock } from './checks/clock.ts';
import { readings } from './issues.ts';
import { startMeter } from './meter.ts';
import { deepQueue, runChecks } from './run-checks.ts';
import { savedState, saveState } from './saved-state.ts';

const AFTER_CHANGE_MS = 3000;

function isDue(services: Services, check: Check) {
  const last = readings(services).get(check.id);
  if (!last) return true;
  return Math.abs(services.clock().getTime() - last.at.getTime()) >= (last.finding ? 1 : 6) * HOUR_MS;
}

/** The slow part of the watch: the deep checks that are due, then the repairs. */
export async function makeRound(services: Services) {
  await runChecks(
    services,
    services.hooks.checks.filter((check) => !check.isDeep || isDue(services, check)),
  );
  await runRepairs(services, { isAsked: false });
}

function checkInBackground(services: Services, checks?: Check[]) {
  // It fails only when the server is stopping.
  runChecks(services, checks).catch(() => {});
}

/** Lets an issue clear on every screen moments after someone has dealt with it. */
function checkAfterChanges(services: Services) {
  let timer: NodeJS.Timeout | undefined;
  function check() {
    timer = undefined;
    checkInBackground(services);
  }
  const unsubscribe = services.live.subscribe(({ topics }) => {
    const isNews = topics.some((topic) => topic !== 'monitoring' && topic !== 'tracking');
    if (isNews && readings(services).size > 0) timer ??= setTimeout(check, AFTER_CHANGE_MS).unref();
  });
  services.stopping.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
  });
}

/** Unlike `repeat`, it waits first: starting up is not the time to read the whole disk. */
function every(services: Services, minutes: number, work: (services: Services) => unknown) {
  const begin = () => repeat(services, minutes * MINUTE_MS, () => work(services));
  const timer = setTimeout(begin, minutes * MINUTE_MS).unref();
  services.stopping.addEventListener('abort', () => clearTimeout(timer));
}

/** A restart must not hide damage until the first round. */
function recheckDeepIssues(services: Services) {
  const failing = services.hooks.checks.filter((check) => check.isDeep && savedState(services).issues[check.id]);
  if (failing.length > 0) checkInBackground(services, failing);
}

export function startWatching(services: Services) {
  // Saved at once: a start with a wrong clock may be a short one.
  watchClock(services);
  void saveState(services);
  startMeter(services);
  recheckDeepIssues(services);
  checkAfterChanges(services);
  // Apart, so that a repair that waits on a network folder cannot stop the checks.
  every(services, 1, runChecks);
  every(services, 5, makeRound);
  every(services, 15, saveState);
}

export async function stopWatching(services: Services) {
  await deepQueue(services)(() => {});
  await saveState(services);
}
