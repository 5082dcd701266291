import type { TFunction } from 'i18next';
import { fieldActionKinds } from '../../values/job-kinds.ts';

export type FieldAction = {
  kind: (typeof fieldActionKinds)[number];
  jobUuid: string;
  /** Text only, so that JSON and multipart carry the same values. */
  fields: Record<string, string>;
};

export const LOCATION_UNAVAILABLE = 'Location unavailable';
export const LOCATION_UNSUPPORTED = 'Geolocation not supported';

/** These two are stored in English, whatever the phone's language. */
export function locationText(location: string | null | undefined, t: TFunction) {
  if (location === LOCATION_UNSUPPORTED) return t('photos.locationUnsupported');
  return location === LOCATION_UNAVAILABLE ? t('jobs.details.noLocation') : location;
}

/** Names the driver whose rescue file the office is sending. */
export const ON_BEHALF_HEADER = 'X-On-Behalf-Of';

/** The driver app sends it, so that a desk user's calls from the truck are a driver's. */
export const AS_DRIVER_HEADER = 'X-As-Driver';
