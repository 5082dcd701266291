import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { matchingBox, sizeToEmpty, sizeToTakeAway, soleSize, takesABox } from '#shared/rules/work/container-ledger.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isDay } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { bodyOf, type JobForm, type JobValues } from './job-values.ts';

const TYPING_PAUSE_MS = 200;

const sizesOf = ({ type, dumpsterSize, pickupSize, boxId }: JobValues) => ({
  size: dumpsterSize || null,
  pickupSize: (type === 'exchange' && pickupSize) || null,
  boxId,
});

/** The boxes that the job will find on its site. Undefined until it is known where and when that is. */
function useExpectedBoxes(values: JobValues, exceptJobId?: number) {
  const { customerId } = values;
  const [serviceAddress] = useDebouncedValue(values.serviceAddress.trim(), TYPING_PAUSE_MS);
  const query = { customerId: customerId ?? '', serviceAddress, date: bodyOf(values).scheduledDate, exceptJobId };
  const isKnown = customerId !== null && serviceAddress !== '' && isOpen(values);
  const { data } = useQuery({
    queryKey: ['jobs', 'expected-boxes', query],
    queryFn: () => api.get('/api/jobs/expected-boxes', { query }),
    enabled: isKnown && isDay(values.scheduledDate),
    placeholderData: keepPreviousData,
  });
  return isKnown ? data : undefined;
}

/** Fills in the box that is on the site, and gives the sizes that the job will be saved with. `job` is being edited. */
export function useBoxThere(form: JobForm, job?: Job) {
  const { values } = form;
  const { type } = values;
  const expected = useExpectedBoxes(values, job?.id);
  const boxes = takesABox(type) ? expected : undefined;
  const wanted = sizesOf(values);
  const sizeThere = boxes && soleSize(boxes);
  const isSameVisit = job?.type === type && job.serviceAddress === values.serviceAddress;

  // Only when the type or the box changes, so that a size that is chosen afterwards stands.
  const fillIn = useEffectEvent((size: string) => {
    if (isSameVisit || !boxes) return;
    const isWrong = !matchingBox(wanted, boxes);
    if (type === 'exchange') form.setValues({ dumpsterSize: wanted.size ?? size, ...(isWrong && { pickupSize: '' }) });
    else if (type === 'dump-and-return') form.setValues(isWrong ? { dumpsterSize: '' } : {});
    else if (isWrong || !wanted.size) form.setFieldValue('dumpsterSize', size);
  });
  useEffect(() => {
    if (sizeThere) fillIn(sizeThere);
  }, [type, sizeThere]);

  // The server fills the blanks by the same rules, but not those of a saved job whose box is left alone.
  const isAsSaved = isSameVisit && job.dumpsterSize === wanted.size && job.pickupSize === wanted.pickupSize;
  const takesAway = type === 'exchange' && boxes && !isAsSaved ? sizeToTakeAway(wanted, boxes) : null;
  const empties = type === 'dump-and-return' && boxes ? sizeToEmpty(wanted, boxes) : null;
  const pickupSize = wanted.pickupSize ?? takesAway;
  return {
    dumpsterSize: wanted.size ?? empties ?? '',
    pickupSize: pickupSize ?? '',
    /** When the job matches no box: those that it would find instead. */
    otherBoxes: boxes && !matchingBox({ ...wanted, pickupSize }, boxes) ? boxes : undefined,
  };
}

export type BoxThere = ReturnType<typeof useBoxThere>;
