import { inArray } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import pLimit from 'p-limit';
import type { GeocoderStatus } from '#shared/schemas/records/addresses.ts';
import type { Point } from '#shared/values/coordinates.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/values/durations.ts';
import { inTransaction } from '#server/db/connection.ts';
import { geocoderMisses } from '#server/db/schema/addresses.ts';
import { sites } from '#server/db/schema/customers.ts';
import { readSettings } from '#server/db/settings.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import { oncePer } from '#server/once-per.ts';
import { repeat, type Services } from '#server/services.ts';
import { failureWords, geocode } from './geocode.ts';
import { pointAt, rememberPoint } from './site-points.ts';
import { isWorthAsking, unplacedAddresses, type Unplaced } from './unplaced.ts';

/** Between one answer and the next question. The service is free, and shared. */
const PAUSE_MS = 2 * SECOND_MS;
const FIRST_RETRY_MS = 15 * SECOND_MS;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;

const progressOf = oncePer((_services: Services) => ({
  inTurn: pLimit(1),
  /** False once nothing is left, until a job, a site, a dump or a setting changes. */
  mayHaveWork: true,
  failure: undefined as { error: OutsideError; at: number; waitMs: number } | undefined,
  /** By address, so that one which always fails goes behind the others. */
  tries: new Map<string, number>(),
}));

export function startPlacing(services: Services) {
  const progress = progressOf(services);
  const unsubscribe = services.live.subscribe(({ topics }) => {
    if (topics.includes('jobs')) progress.mayHaveWork = true;
    if (topics.includes('settings')) progress.failure = undefined;
  });
  services.stopping.addEventListener('abort', unsubscribe);
  repeat(services, PAUSE_MS, () => placeNext(services));
}

export const finishPlacing = (services: Services) => progressOf(services).inTurn(() => undefined);

/** Asks about one address, if it is time to. */
export const placeNext = (services: Services) => progressOf(services).inTurn(() => takeTurn(services));

async function takeTurn(services: Services) {
  const { db, clock, stopping } = services;
  const progress = progressOf(services);
  const { failure, tries } = progress;
  const isResting = failure && Math.abs(clock().getTime() - failure.at) < failure.waitMs;
  if (!progress.mayHaveWork || isResting || stopping.aborted) return;

  const [next] = readSettings(db).geocoder.enabled ? placeable(services) : [];
  if (!next) {
    Object.assign(progress, { mayHaveWork: false, failure: undefined });
    return tries.clear();
  }

  const found = pointAt(db, next.address) ?? (await geocode(services, next.address));
  if (stopping.aborted) return;
  if (found instanceof OutsideError) {
    const waitMs = Math.max(found.retryAfterMs ?? 0, failure ? failure.waitMs * 2 : FIRST_RETRY_MS);
    progress.failure = { error: found, at: clock().getTime(), waitMs: Math.min(waitMs, LONGEST_RETRY_MS) };
    tries.set(next.key, (tries.get(next.key) ?? 0) + 1);
    return;
  }

  progress.failure = undefined;
  if (typeof found === 'string') db.insert(geocoderMisses).values({ addressKey: next.key }).onConflictDoNothing().run();
  else place(services, next, found);
}

function placeable(services: Services) {
  const { db } = services;
  const triesOf = ({ key }: Unplaced) => progressOf(services).tries.get(key) ?? 0;
  return unplacedAddresses(db)
    .filter((unplaced) => isWorthAsking(db, unplaced))
    .toSorted((first, second) => triesOf(first) - triesOf(second));
}

/** It goes by the address, so a site or dump that got another address or a pin meanwhile is left alone. */
function place({ db, live }: Services, { address, siteIds }: Unplaced, point: Point) {
  inTransaction(db, () => rememberPoint(db, address, point, { among: inArray(sites.id, siteIds) }));
  live.publish(['customers', 'locations']);
}

export function placingStatus(services: Services, t: TFunction): GeocoderStatus {
  const { db } = services;
  const unplaced = unplacedAddresses(db);
  const waiting = unplaced.filter((each) => isWorthAsking(db, each)).length;
  const { failure } = progressOf(services);
  return { waiting, notFound: unplaced.length - waiting, problem: failure && failureWords(t, failure.error) };
}
