import type { FieldAction } from '#shared/rules/dispatch/field-actions.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobTypes } from '#shared/values/job-kinds.ts';
import type { FieldsOf } from '#common/field-requests.ts';

type Fields = FieldAction['fields'];

/** Goes with all work, so that the office sees when dispatch had made it another job by the time it arrived. */
export const toldFields = (job: Omit<Job, 'photos'>): Fields =>
  ({
    toldType: job.type,
    toldDumpsterSize: job.dumpsterSize ?? '',
    toldPickupSize: job.pickupSize ?? '',
    toldCustomerId: String(job.customerId ?? ''),
    toldServiceAddress: job.serviceAddress ?? '',
    toldDropOffAddress: job.dropOffAddress ?? '',
    toldPaymentMethod: job.paymentMethod ?? '',
  }) satisfies FieldsOf<'complete'>;

/** Until the office has decided, a finished job shows the trip that the driver made. */
export const asTold = (job: Job, fields: Fields): Job => ({
  ...job,
  type: jobTypes.find((type) => type === fields.toldType) ?? job.type,
  dumpsterSize: fields.toldDumpsterSize ?? job.dumpsterSize,
  serviceAddress: fields.toldServiceAddress ?? job.serviceAddress,
});

/** A change that arrives after the start counts once the driver has taken note of it: the box may be down already. */
export function toldSinceStart(job: Job, start: Fields | undefined, hasUnseenChange: boolean): Fields {
  const now = toldFields(job);
  if (!start?.toldType) return now;
  if (hasUnseenChange) return Object.fromEntries(Object.keys(now).map((name) => [name, start[name] ?? '']));
  // A job that is no longer paid on site names no method, but the driver may have been paid.
  return { ...now, toldPaymentMethod: job.paymentMethod ?? start.toldPaymentMethod ?? '' };
}
