import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import { EndOffers } from './end-offers.tsx';
import { useRentsWithoutBox } from './queries.ts';
import { priceText } from './rent-words.ts';

/** Offers to end the rent of the box that a job took away. */
export default function PickupAlert({ job }: SlotProps['job.alerts']) {
  const { t } = useTranslation();
  const isHauled = job.status === 'completed' && Boolean(job.customerId);
  const rents = useRentsWithoutBox(job.customerId, isHauled).filter(({ boxLeft }) => boxLeft?.jobId === job.id);
  return (
    <EndOffers rents={rents} text={(rent) => t('rents.tookBox', { size: rent.size, price: priceText(t, rent) })} />
  );
}
