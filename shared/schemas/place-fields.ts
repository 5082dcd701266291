import { z } from 'zod';
import { isClockTime } from '../values/schedule.ts';
import { blankable, decimal, requiredLine } from './fields.ts';

export const degrees = { latitude: decimal(-90, 90), longitude: decimal(-180, 180) };

/** For a record that may have a point. Left out, they stay as they are. Check the input with `withWholePoint`. */
export const pointFields = { latitude: blankable(degrees.latitude), longitude: blankable(degrees.longitude) };

export type SentPoint = { latitude?: number | null; longitude?: number | null };

/** Both or neither, and not the 0, 0 of a receiver without a fix. */
export function withWholePoint<Schema extends z.ZodType<SentPoint>>(schema: Schema) {
  return schema.superRefine(({ latitude, longitude }, context) => {
    if (typeof latitude !== typeof longitude) {
      const missing = typeof latitude === 'number' || longitude === undefined ? 'longitude' : 'latitude';
      context.addIssue({ code: 'custom', path: [missing], message: 'addresses.pin.bothOrNeither' });
    } else if (latitude === 0 && longitude === 0) {
      context.addIssue({ code: 'custom', path: ['latitude'], message: 'addresses.pin.notOnEarth' });
    }
  });
}

/** As `07:00`, so that two compare as text. */
export const clockTime = requiredLine.refine(isClockTime, 'validation.time').overwrite((time) => time.padStart(5, '0'));
