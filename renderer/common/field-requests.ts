// The call that reports each thing a driver can record. The phone and a loaded rescue file both send these.
import type { FieldAction } from '#shared/rules/dispatch/field-actions.ts';
import { uncheckedRequest } from './api-request.ts';
import type { BodyOf, Exactly, Method, PathOf, RequestParts } from './api-types.ts';

type Kind = FieldAction['kind'];
type AnyRoute = { [Verb in Method]: [Verb, PathOf<Verb>] }[Method];

const routes = {
  start: ['patch', '/api/jobs/:id/status'],
  photo: ['post', '/api/jobs/:id/upload-photo'],
  complete: ['post', '/api/jobs/:id/complete'],
  'dry-run': ['post', '/api/jobs/:id/dry-run'],
  'scale-ticket': ['post', '/api/jobs/:id/scale-ticket'],
  location: ['post', '/api/jobs/:id/location'],
  'undo-start': ['post', '/api/jobs/:id/undo-start'],
  'remove-photo': ['post', '/api/jobs/:id/remove-photo'],
  extra: ['post', '/api/jobs/:id/extras'],
  'change-extra': ['post', '/api/jobs/:id/change-extra'],
  signature: ['post', '/api/jobs/:id/signatures'],
  inspection: ['post', '/api/inspections'],
  'inspection-review': ['post', '/api/inspection-reviews'],
  'yard-count': ['post', '/api/yard-counts'],
  'yard-dump': ['post', '/api/yard-dumps/:id/dump'],
  'yard-photo': ['post', '/api/yard-dumps/:id/photo'],
} as const satisfies Record<Kind, AnyRoute>;

type Bodies = {
  [Each in Kind]: (typeof routes)[Each] extends readonly [infer Verb extends Method, infer Path]
    ? BodyOf<Verb, Path & PathOf<Verb>>
    : never;
};
type AsText<Body> = { [Name in keyof Body]: Body[Name] & string };

/** What may be recorded for a kind of work: the fields of its route, as text. */
export type FieldsOf<Each extends Kind> = AsText<Bodies[Each]>;

declare const isChecked: unique symbol;
export type CheckedWork<Each extends Kind = Kind> = { kind: Each; fields: FieldAction['fields']; [isChecked]: true };

/** The way into the outbox: the fields must be those that the kind's route takes. */
export function checkedWork<Each extends Kind, Given extends FieldsOf<Each>>(
  kind: Each,
  fields: Exactly<Given, FieldsOf<Each>>,
): CheckedWork<Each>;
export function checkedWork(kind: Kind, fields: object) {
  return { kind, fields };
}

const PHOTO_FIELD = 'photo' satisfies keyof RequestParts<'post', '/api/jobs/:id/upload-photo'>['files'];

/** The fields were checked when they were recorded, perhaps by an older app, and must go exactly as they were stored. */
export function requestFor({ kind, jobUuid, subject, fields }: FieldAction, photo?: Blob) {
  const [method, path] = routes[kind];
  const params = { id: subject ? subject.id : jobUuid };
  if (!photo) return uncheckedRequest(method, path, { params, body: fields });

  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set(PHOTO_FIELD, photo, 'photo');
  return uncheckedRequest(method, path, { params, body });
}
