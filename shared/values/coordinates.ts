export type Point = { latitude: number; longitude: number };

/** 0,0 is what a receiver without a fix reports. */
export const isOnEarth = ({ latitude, longitude }: Point) =>
  Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude !== 0 || longitude !== 0);

/** The point in `30.25,-97.75`. Null for anything else that a phone may have sent in its place. */
export function readPoint(text: string | null): Point | null {
  const match = /^\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*$/.exec(text ?? '');
  const point = match && { latitude: Number(match[1]), longitude: Number(match[2]) };
  return point && isOnEarth(point) ? point : null;
}

export const pointText = ({ latitude, longitude }: Point) => `${latitude},${longitude}`;

/** The point of a row whose two columns may be empty. */
export function pointOf(row: { latitude: number | null; longitude: number | null } | null | undefined): Point | null {
  if (!row || row.latitude === null || row.longitude === null) return null;
  return { latitude: row.latitude, longitude: row.longitude };
}
