import { DAY_MS } from '../../values/durations.ts';

/** A dashboard, a driver's rounding and Samsara differ by a few miles. */
const SLACK_MILES = 25;
const MOST_MILES_A_DAY = 500;
/** However long nobody looked, a longer step is more likely a digit too many. */
const LONGEST_STEP_MILES = 25_000;

export type Mileage = { at: string; miles: number };

/** Whether a truck can have gone from one reading to a later one. */
export function canFollow(earlier: Mileage, later: Mileage) {
  const days = (Date.parse(later.at) - Date.parse(earlier.at)) / DAY_MS;
  const driven = later.miles - earlier.miles;
  return driven >= -SLACK_MILES && driven <= Math.min(MOST_MILES_A_DAY * (days + 1), LONGEST_STEP_MILES);
}

/**
 * Says which readings, given oldest first, are doubted: those that cannot follow the last trusted one and that no desk
 * vouches for. `trusted` is the last trusted reading before them.
 */
export function judgeReadings<Reading extends Mileage & { isConfirmed: boolean }>(
  readings: Reading[],
  trusted?: Mileage,
) {
  let last = trusted;
  return readings.map((reading) => {
    const isDoubted = !reading.isConfirmed && last !== undefined && !canFollow(last, reading);
    if (!isDoubted) last = reading;
    return { reading, isDoubted };
  });
}
