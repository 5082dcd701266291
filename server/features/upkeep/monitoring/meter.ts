import type { TrafficPoint } from '#shared/schemas/upkeep/monitoring.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { countOutsideCalls } from '#server/integrations/call-outside.ts';
import type { Services, Signals } from '#server/services.ts';
import { markChanged, minuteFigures, savedState } from './saved-state.ts';

const DAY_MINUTES = 24 * 60;
const POINT_MINUTES = 30;
const TICK_MS = 500;
const SLOW_MS = 1000;
export const RECENT_MINUTES = 15;

// These wait for a disk, a phone's connection or someone else's server, so their time says nothing about ours.
const slowByNature =
  /monitoring|diagnostics|backup|restore|import|export|photo|document|print|samsara|tracking|places|\/road\/|\.(csv|pdf|zip)/;

export const memoryMegabytes = () => Math.round(process.memoryUsage.rss() / 1024 ** 2);

const minuteOf = ({ clock }: Services) => Math.floor(clock().getTime() / MINUTE_MS);

function thisMinute(services: Services) {
  const { minutes } = savedState(services);
  const now = minuteOf(services);
  const figures = minutes[now];
  if (figures) return figures;

  // By count, not by age, so that a wrong clock cannot wipe the last day.
  const distance = (minute: string) => Math.abs(now - Number(minute));
  const nearestFirst = Object.keys(minutes).toSorted((first, second) => distance(first) - distance(second));
  for (const minute of nearestFirst.slice(DAY_MINUTES)) delete minutes[minute];
  return (minutes[now] = minuteFigures.parse({}));
}

function countRequest(services: Services, { route, status, durationMs }: Signals['request'][0]) {
  const minute = thisMinute(services);
  markChanged(services);
  minute.requests++;
  // A 502 is an outside service's failure, which has a check of its own.
  if (status === 500 || status === 507) minute.errors++;
  if (slowByNature.test(route)) return;

  minute.timedRequests++;
  minute.totalMs += durationMs;
  minute.slowestMs = Math.max(minute.slowestMs, durationMs);
  if (durationMs > SLOW_MS) minute.slowRequests++;
}

/** A timer fires late by as long as the server was too busy to answer anyone. */
function watchEventLoop(services: Services) {
  let lastTickMs = performance.now();
  const timer = setInterval(() => {
    const delayMs = performance.now() - lastTickMs - TICK_MS;
    lastTickMs = performance.now();
    // That long a gap is a PC that was asleep.
    if (delayMs > MINUTE_MS) return;

    const minute = thisMinute(services);
    minute.longestDelayMs = Math.max(minute.longestDelayMs, Math.round(delayMs));
    if (delayMs > SLOW_MS) minute.stalls++;
  }, TICK_MS).unref();
  services.stopping.addEventListener('abort', () => clearInterval(timer));
}

export function startMeter(services: Services) {
  services.signals
    .on('request', (request) => countRequest(services, request))
    .on('signInFailed', () => thisMinute(services).failedSignIns++);
  countOutsideCalls(services);
  watchEventLoop(services);
}

function totalsFrom(services: Services, firstMinute: number, length: number) {
  const { minutes } = savedState(services);
  const measured = Array.from({ length }, (_, offset) => minutes[firstMinute + offset] ?? []).flat();
  type Figure = keyof (typeof measured)[number];
  const sum = (figure: Figure) => measured.reduce((total, minute) => total + minute[figure], 0);
  const max = (figure: Figure) => Math.round(Math.max(0, ...measured.map((minute) => minute[figure])));
  const averageMs = sum('timedRequests') > 0 ? Math.round(sum('totalMs') / sum('timedRequests')) : null;
  return { wasRunning: measured.length > 0, sum, max, averageMs };
}

export function lastMinutes(services: Services, length: number) {
  return totalsFrom(services, minuteOf(services) - length + 1, length);
}

export function lastDay(services: Services): TrafficPoint[] {
  const dayEnd = (Math.floor(minuteOf(services) / POINT_MINUTES) + 1) * POINT_MINUTES;
  return Array.from({ length: DAY_MINUTES / POINT_MINUTES }, (_, index) => {
    const firstMinute = dayEnd - DAY_MINUTES + index * POINT_MINUTES;
    const { wasRunning, sum, max, averageMs } = totalsFrom(services, firstMinute, POINT_MINUTES);
    return {
      from: new Date(firstMinute * MINUTE_MS).toISOString(),
      requests: wasRunning ? sum('requests') : null,
      errors: wasRunning ? sum('errors') : null,
      averageMs,
      slowestMs: averageMs === null ? null : max('slowestMs'),
    };
  });
}
