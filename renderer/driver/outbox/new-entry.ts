import { LOCATION_UNAVAILABLE, type FieldAction } from '#shared/rules/dispatch/field-actions.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { newIdempotencyKey } from '#common/api.ts';
import type { FieldsOf } from '#common/field-requests.ts';
import type { NewEntry } from './entries.ts';
import { toldFields } from './told.ts';

type Source = {
  driver: Driver;
  epoch: string;
  job: Omit<Job, 'photos'> & { loadedInEpoch?: string; told?: FieldAction['fields'] };
};

export function newEntry({ driver, epoch, job }: Source, kind: FieldAction['kind'], fields: FieldAction['fields']) {
  const summary = [`#${job.id}`, job.customerName, job.serviceAddress].filter(Boolean).join(' · ');
  const given = { ...(job.told ?? toldFields(job)), ...fields };
  return {
    key: newIdempotencyKey(),
    driver: { id: driver.id, name: driver.name, username: driver.username },
    jobUuid: job.uuid,
    jobId: job.id,
    kind,
    fields: {
      occurredAt: new Date().toISOString(),
      gpsLocation: LOCATION_UNAVAILABLE,
      recordedBy: String(driver.id),
      // If a restore loses the job or its assignment, these two let the office keep the work and place it.
      dataEpoch: job.loadedInEpoch ?? epoch,
      jobSummary: summary.slice(0, 300),
      ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== '')),
    } satisfies Partial<FieldsOf<FieldAction['kind']>>,
  } satisfies NewEntry;
}
