import type { TFunction } from 'i18next';
import { bookedLines } from '#shared/rules/money/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';

/** Null for the types that have no container of their own. */
export const sizeOf = (job: Pick<Job, 'type' | 'dumpsterSize'>) =>
  sizePlaceholders[job.type] ? null : job.dumpsterSize;

/** "Exchange · 20-yard" */
export function workOf(job: Pick<Job, 'type' | 'dumpsterSize'>, t: TFunction) {
  return [t(`common.jobTypes.${job.type}`), sizeOf(job)].filter(Boolean).join(' · ');
}

export function paymentOf({ paymentMethod, customPaymentMethod }: Job, t: TFunction) {
  if (paymentMethod === 'custom' && customPaymentMethod) return customPaymentMethod;
  return paymentMethod && t(`common.paymentMethods.${paymentMethod}`);
}

/** The lines of a price that has fees or tax on it. A billed job has its bill instead, which today's rates must not redo. */
export function itemizedPrice(job: Job) {
  const lines = job.isLocked || job.status === 'cancelled' ? [] : bookedLines(job);
  return lines.length > 1 ? lines : undefined;
}

export function driverOptions(drivers: { id: number; name: string }[]) {
  return drivers.map(({ id, name }) => ({ value: String(id), label: name }));
}

/** The current drivers, and the job's own if that one has left since. */
export function driversFor(job: Job | undefined, drivers: { id: number; name: string }[]) {
  const own = job?.assignedDriver;
  return driverOptions(own && !drivers.some(({ id }) => id === own.id) ? [...drivers, own] : drivers);
}
