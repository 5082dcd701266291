// Where each of a job's photos was taken, and whether before or after the work.
import { readPoint, type Point } from '../../values/coordinates.ts';
import type { PhotoStep } from '../work/photo-steps.ts';

/** `destination` is where a relocation leaves the box. `away` is the dump, or the road. */
export type PhotoPlace = 'site' | 'destination' | 'away';
export type PhotoMoment = 'before' | 'during' | 'after' | 'other';

const guidedSteps = new Map<string, [PhotoPlace, PhotoMoment]>(
  Object.entries({
    arrival: ['site', 'before'],
    'before-pickup': ['site', 'before'],
    'old-container': ['site', 'before'],
    'before-loading': ['site', 'before'],
    'container-pickup': ['site', 'before'],
    'relocate-pickup': ['site', 'before'],
    loading: ['site', 'during'],
    'container-placement': ['site', 'after'],
    'delivery-complete': ['site', 'after'],
    'new-container': ['site', 'after'],
    'relocate-placement': ['destination', 'after'],
    'relocation-complete': ['destination', 'after'],
    'dump-site': ['away', 'other'],
    'scale-ticket': ['away', 'other'],
    // It follows the drive to the dump, and the driver is asked to show the ticket in it.
    'loading-complete': ['away', 'other'],
  } satisfies Partial<Record<PhotoStep, [PhotoPlace, PhotoMoment]>>),
);

export const dumpSteps = [...guidedSteps].flatMap(([step, [place]]) => (place === 'away' ? step : []));

/** Wide enough for a large site and a poor fix. */
const SAME_PLACE_MILES = 0.5;
const MILES_PER_DEGREE = 69;

function milesApart(first: Point, second: Point) {
  const east = (first.longitude - second.longitude) * Math.cos((first.latitude * Math.PI) / 180);
  return Math.hypot(first.latitude - second.latitude, east) * MILES_PER_DEGREE;
}

type Taken = { step: string; takenAt: string; gpsLocation: string | null };

export const momentOf = ({ step }: Taken) => guidedSteps.get(step)?.[1] ?? 'other';

/** One taken outside the steps goes with the step's photo that is nearest to it: on the ground, or else in time. */
export function placeOf(photo: Taken, ofJob: Taken[]): PhotoPlace {
  const known = guidedSteps.get(photo.step);
  if (known) return known[0];

  const point = readPoint(photo.gpsLocation);
  const others = ofJob.flatMap((other) => {
    const [place] = guidedSteps.get(other.step) ?? [];
    const otherPoint = readPoint(other.gpsLocation);
    const miles = point && otherPoint ? milesApart(point, otherPoint) : undefined;
    return place ? { place, miles, ms: Math.abs(Date.parse(other.takenAt) - Date.parse(photo.takenAt)) } : [];
  });
  const [nearest] = others
    .filter(({ miles = Infinity }) => miles <= SAME_PLACE_MILES)
    .toSorted((first, second) => Number(first.miles) - Number(second.miles));
  if (nearest) return nearest.place;

  const tooFar = new Set(others.filter(({ miles }) => miles !== undefined).map(({ place }) => place));
  const [soonest] = others.filter(({ place }) => !tooFar.has(place)).toSorted((first, second) => first.ms - second.ms);
  return soonest?.place ?? (tooFar.has('site') ? 'away' : 'site');
}
