import { fieldActionKinds } from '../../values/job-kinds.ts';

export type FieldAction = {
  kind: (typeof fieldActionKinds)[number];
  jobUuid: string;
  /** Text only, so that JSON and multipart carry the same values. */
  fields: Record<string, string>;
};

export const LOCATION_UNAVAILABLE = 'Location unavailable';
export const LOCATION_UNSUPPORTED = 'Geolocation not supported';

/** Names the driver whose rescue file the office is sending. */
export const ON_BEHALF_HEADER = 'X-On-Behalf-Of';
