/** Each thing a driver can record, and the call that reports it. The phone and a loaded rescue file both send these. */
const calls = {
  start: { method: 'PATCH', action: 'status' },
  photo: { method: 'POST', action: 'upload-photo' },
  complete: { method: 'POST', action: 'complete' },
  'dry-run': { method: 'POST', action: 'dry-run' },
  'scale-ticket': { method: 'POST', action: 'scale-ticket' },
  location: { method: 'POST', action: 'location' },
} as const;

export const fieldActionKinds = ['start', 'photo', 'complete', 'dry-run', 'scale-ticket', 'location'] as const;

export type FieldAction = {
  kind: (typeof fieldActionKinds)[number];
  jobUuid: string;
  /** Text only, so that JSON and multipart carry the same values. */
  fields: Record<string, string>;
};

export const LOCATION_UNAVAILABLE = 'Location unavailable';
export const LOCATION_UNSUPPORTED = 'Geolocation not supported';

export function requestFor({ kind, jobUuid, fields }: FieldAction, photo?: Blob) {
  const { method, action } = calls[kind];
  const path = `/api/jobs/${jobUuid}/${action}`;
  if (!photo) return { method, path, body: fields };

  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set('photo', photo, 'photo');
  return { method, path, body };
}

/** Names the driver whose rescue file the office is sending. */
export const ON_BEHALF_HEADER = 'X-On-Behalf-Of';
