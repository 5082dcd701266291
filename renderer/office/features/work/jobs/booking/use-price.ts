import { pricedAs } from '#shared/rules/work/job-price.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { useBookPrice } from '#office/features/records/prices/index.ts';
import { agreedPrice, type JobValues } from './job-values.ts';

/** The price that the job will be saved with, and what the price book says while the work is new or changed. */
export function usePrice(values: JobValues, size: string, job?: Job) {
  const { type, customerId } = values;
  const book = useBookPrice({ type, size, customerId });
  if (job && pricedAs(job) === pricedAs(values)) return { price: values.jobPrice ?? '' };

  const followsBook = job && !job.isPriceTyped && !values.isPriceTyped;
  return { price: (followsBook ? undefined : agreedPrice(values)) ?? book?.price ?? '', book };
}
