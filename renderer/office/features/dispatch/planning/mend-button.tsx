import { Button } from '@mantine/core';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { placeTargetOf, useDayRoutes } from '#office/features/dispatch/route-map/index.ts';
import { PlaceDialog } from '#office/features/records/addresses/index.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { keyOfStop, type StopKey } from './compare.ts';

/** Puts on the map the address that a stop waits for. Anything else is mended in its job. */
export function MendButton({ stop, onPlaced }: { stop: StopKey; onPlaced?: () => void }) {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const openJob = useOpenJob();
  const { data } = useDayRoutes(board.date);
  const [placing, setPlacing] = useState<Omit<ComponentProps<typeof PlaceDialog>, 'onClose'>>();
  const missing = data?.stops.find((each) => keyOfStop(each) === keyOfStop(stop))?.missing;

  function mend() {
    if (missing?.address) setPlacing({ target: placeTargetOf(missing), address: missing.address });
    else openJob(stop.jobId);
  }

  function close() {
    setPlacing(undefined);
    onPlaced?.();
  }

  return (
    <>
      {data && (
        <Button size="compact-xs" variant="default" onClick={mend}>
          {t(missing?.address ? 'planning.unplanned.place' : 'planning.unplanned.open')}
        </Button>
      )}
      {placing && <PlaceDialog {...placing} onClose={close} />}
    </>
  );
}
