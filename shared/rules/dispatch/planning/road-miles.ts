import type { Point } from '../../../values/coordinates.ts';

const EARTH_RADIUS_MILES = 3958.8;
/** How much longer roads are than the straight line. */
const ROAD_FACTOR = 1.3;

const radians = (degrees: number) => (degrees * Math.PI) / 180;
const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;

export function roadMiles(from: Point, to: Point) {
  const narrowing = Math.cos(radians(from.latitude)) * Math.cos(radians(to.latitude));
  const apart = haversine(to.latitude - from.latitude) + narrowing * haversine(to.longitude - from.longitude);
  return 2 * Math.asin(Math.sqrt(Math.min(apart, 1))) * EARTH_RADIUS_MILES * ROAD_FACTOR;
}
