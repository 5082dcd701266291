import type { TFunction } from 'i18next';
import { fieldActionKinds } from '../../values/job-kinds.ts';
import { photoWorkKinds, subjectWorkKinds, type WorkSubject } from '../../values/subject-work.ts';

export type JobWorkKind = (typeof fieldActionKinds)[number];
export type SubjectWorkKind = (typeof subjectWorkKinds)[number];

export type FieldAction = {
  kind: JobWorkKind | SubjectWorkKind;
  /** Text only, so that JSON and multipart carry the same values. */
  fields: Record<string, string>;
} & ({ jobUuid: string; subject?: undefined } | { jobUuid?: undefined; subject: WorkSubject });

export const isJobWork = (kind: string): kind is JobWorkKind => fieldActionKinds.some((each) => each === kind);

/** Work with the same answer here keeps its order. */
export const lineOf = ({ jobUuid, subject }: FieldAction) => (subject ? `${subject.type}/${subject.id}` : jobUuid);

/** The lines whose earlier work must go first: its own, and for a load, that of the job which left it in the yard. */
export const linesAhead = (action: FieldAction) =>
  action.subject?.type === 'load' ? [lineOf(action), action.subject.id] : [lineOf(action)];

export const carriesPhoto = ({ kind }: Pick<FieldAction, 'kind'>) => photoWorkKinds.includes(kind);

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
