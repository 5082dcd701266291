import { pointText, type Point } from '../../values/coordinates.ts';
import { MINUTE_MS } from '../../values/durations.ts';
import { unitKey } from '../../values/unit-number.ts';

export type Liveness = 'live' | 'recent' | 'offline';

/** Samsara gives the last fix however old it is, so its age is all there is to go by. */
export function livenessOf(locatedAt: string | null | undefined, nowMs: number): Liveness {
  const ageMs = nowMs - Date.parse(locatedAt ?? '');
  if (ageMs < 5 * MINUTE_MS) return 'live';
  return ageMs < 15 * MINUTE_MS ? 'recent' : 'offline';
}

/** The names of the tags that make a filter button. With no filter, every tag does. */
export function groupsOf(tags: { name: string }[], tagFilter: string) {
  return tags.map(({ name }) => name).filter((name) => name.toLowerCase().includes(tagFilter.toLowerCase()));
}

/** Google Maps takes several points only as a route, with a pipe between the stops. */
export function googleMapsUrl(points: Point[]) {
  const stops = points.map(pointText);
  const last = stops.pop() ?? '';
  const path = stops.length === 0 ? 'search' : 'dir';
  const query: Record<string, string> =
    stops.length === 0 ? { query: last } : { destination: last, waypoints: stops.join('|') };
  return `https://www.google.com/maps/${path}/?${new URLSearchParams({ api: '1', ...query }).toString()}`;
}

/** Each of Samsara's regions has its dashboard beside its API. */
export function samsaraDashboardUrl(baseUrl: string) {
  const region = /^https:\/\/api(\.\w+)\.samsara\.com/.exec(baseUrl)?.[1] ?? '';
  return `https://cloud${region}.samsara.com`;
}

const vinKey = (vin: string | null) => vin?.replace(/[^a-z\d]/gi, '').toUpperCase();

/** The vehicle with a truck's VIN, or else the only one that is named like it and has no other VIN. */
export function likelyVehicle<Vehicle extends { name: string; vin: string | null }>(
  truck: { number: string; vin: string | null },
  vehicles: Vehicle[],
) {
  const vin = vinKey(truck.vin);
  const sameVin = vin ? vehicles.find((vehicle) => vinKey(vehicle.vin) === vin) : undefined;
  const named = vehicles.filter((vehicle) => unitKey(vehicle.name) === unitKey(truck.number) && !(vin && vehicle.vin));
  return sameVin ?? (named.length === 1 ? named[0] : undefined);
}
