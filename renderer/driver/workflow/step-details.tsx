import { IconBuildingWarehouse } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { PhotoStep } from '#shared/rules/work/photo-steps.ts';
import { useBoxToTake } from '../boxes/use-box-to-take.ts';
import { ExtrasButton } from '../charges/charge-buttons.tsx';
import type { Stop } from '../outbox/stops.ts';
import { suggestedDump } from '../outbox/suggested-dump.ts';
import { photosFor, TakenPhotos } from '../parts/photo-capture.tsx';
import { useFormat } from '../parts/use-format.ts';
import { SignButton } from '../proof/sign-button.tsx';
import { phone } from '../state/phone.ts';
import { mayLeaveInYard } from '../state/yard-dumps.ts';
import { Facts, MapsLink, materialsOf, notesOf } from '../stops/stop-parts.tsx';
import { CallLink, DryRunButton, useCollectText } from '../stops/stop-tools.tsx';
import { UndoStartButton } from '../stops/undo-buttons.tsx';
import type { Step } from './steps.ts';

/** Where the truck has to drive for a step, if anywhere. */
function destinationOf(step: PhotoStep, stop: Stop): { name?: string; address: string | null } {
  if (step === 'arrival') return { address: stop.serviceAddress };
  if (step === 'relocate-placement') return { address: stop.dropOffAddress };
  if (step !== 'dump-site') return { address: null };
  const dumpSites = phone.get().day?.dumpSites ?? [];
  const dump = suggestedDump(stop, dumpSites) ?? dumpSites.find(({ id }) => id === stop.dropOffSiteId);
  return { name: dump?.name, address: stop.dropOffAddress ?? dump?.address ?? null };
}

type Props = { stop: Stop; step: Step; onOpenExtras: () => void; onTicketLater: (isInYard: boolean) => void };

/** Start leads straight here, so a step carries what the driver would have read on the card. */
export function StepDetails({ stop, step, onOpenExtras, onTicketLater }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const collect = useCollectText(stop);
  const { name, address } = destinationOf(step.id, stop);
  const boxToTake = useBoxToTake(stop);
  const isAtCustomer = step.phase !== 'completion';

  return (
    <>
      <Facts
        facts={[
          [t('driver.work.goTo'), [name, address].filter(Boolean).join(', ')],
          [t('driverBoxes.toTake'), step.phase === 'start' && boxToTake],
          [t('driver.stop.collect'), step.id !== 'dump-site' && collect],
          [t('driver.stop.extras'), isAtCustomer && stop.extras?.map(format.extra).join('\n')],
          [t('driver.stop.takeAway'), isAtCustomer && stop.pickupSize !== stop.dumpsterSize && stop.pickupSize],
          ...(isAtCustomer ? [...materialsOf(stop, t), ...notesOf(stop, t)] : []),
        ]}
      />
      <div className="tools">
        <MapsLink address={address} />
        {isAtCustomer && <CallLink stop={stop} />}
        {isAtCustomer && <DryRunButton stop={stop} />}
        {step.phase !== 'start' && <ExtrasButton stop={stop} onOpen={onOpenExtras} />}
        {step.id === 'dump-site' && mayLeaveInYard(stop) && (
          <button type="button" className="button" onClick={() => onTicketLater(true)}>
            <IconBuildingWarehouse />
            {t('driverYard.leave')}
          </button>
        )}
        <UndoStartButton stop={stop} />
      </div>
      <SignButton stop={stop} />
      {step.id === 'dump-site' && (
        <button type="button" className="button" onClick={() => onTicketLater(false)}>
          {t('driver.ticket.later')}
        </button>
      )}
      <TakenPhotos stop={stop} photos={photosFor(stop, step.id)} />
    </>
  );
}
