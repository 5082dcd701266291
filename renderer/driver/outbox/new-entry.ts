import {
  LOCATION_UNAVAILABLE,
  type FieldAction,
  type JobWorkKind,
  type SubjectWorkKind,
} from '#shared/rules/dispatch/field-actions.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { WorkSubject } from '#shared/values/subject-work.ts';
import { newIdempotencyKey } from '#common/api.ts';
import type { FieldsOf } from '#common/field-requests.ts';
import type { NewEntry } from './records.ts';
import { toldFields } from './told.ts';

type Source = {
  driver: Driver;
  epoch: string;
  job: Omit<Job, 'photos'> & { loadedInEpoch?: string; told?: FieldAction['fields'] };
};

const signature = ({ id, name, username }: Driver) => ({ key: newIdempotencyKey(), driver: { id, name, username } });

const stamp = (driver: Driver) => ({ occurredAt: new Date().toISOString(), recordedBy: String(driver.id) });

const withoutBlanks = (fields: FieldAction['fields']) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ''));

export function newEntry({ driver, epoch, job }: Source, kind: JobWorkKind, fields: FieldAction['fields']) {
  const summary = [`#${job.id}`, job.customerName, job.serviceAddress].filter(Boolean).join(' · ');
  const given = { ...(job.told ?? toldFields(job)), ...fields };
  return {
    ...signature(driver),
    jobUuid: job.uuid,
    jobId: job.id,
    kind,
    fields: {
      ...stamp(driver),
      gpsLocation: LOCATION_UNAVAILABLE,
      // If a restore loses the job or its assignment, these two let the office keep the work and place it.
      dataEpoch: job.loadedInEpoch ?? epoch,
      jobSummary: summary.slice(0, 300),
      ...withoutBlanks(given),
    } satisfies Partial<FieldsOf<JobWorkKind>>,
  } satisfies NewEntry;
}

/** A yard count can be made before the phone's first day has come, and then has no epoch. */
export function newEntryAbout(
  { driver, epoch, subject }: { driver: Driver; epoch: string | undefined; subject: WorkSubject },
  kind: SubjectWorkKind,
  fields: FieldAction['fields'],
): NewEntry {
  return {
    ...signature(driver),
    subject,
    kind,
    fields: { ...stamp(driver), ...(epoch && { dataEpoch: epoch }), ...withoutBlanks(fields) },
  };
}
