import { useTranslation } from 'react-i18next';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import type { StopKey } from './compare.ts';

/** A plan knows drivers and stops by number. The board has their names. */
export function useNames() {
  const { t } = useTranslation();
  const { board } = useBoardDesk();

  function stop(key: StopKey) {
    if (key.isYardDump) return `#${key.jobId} ${t('yardDumps.name')}`;
    const job = board.stops.find(({ id }) => id === key.jobId);
    return job ? `#${job.id} ${job.customerName ?? t(`common.jobTypes.${job.type}`)}` : `#${key.jobId}`;
  }

  const driver = (driverId: number | null) =>
    board.drivers.find(({ id }) => id === driverId)?.name ?? t('common.unassigned');
  return { stop, driver };
}
