import { IconPlus, IconReceipt } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '../outbox/stops.ts';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { isItemized } from './charge-lines.tsx';
import { useDue } from './use-due.ts';

export const isOwnExtra = ({ addedById }: NonNullable<Stop['extras']>[number]) => addedById === phone.get().driver?.id;

/** Only where there is a fee to add or an extra to correct. An inspection has no customer to charge. */
export function ExtrasButton({ stop, onOpen }: { stop: Stop; onOpen: () => void }) {
  const { t } = useTranslation();
  const hasFees = phone.useState().day?.fees !== undefined;
  if (stop.type === 'inspection' || !(hasFees || stop.extras?.some(isOwnExtra))) return null;
  return (
    <button type="button" className="button" onClick={onOpen}>
      <IconPlus />
      {t('driver.extras.open')}
    </button>
  );
}

export function ChargeButtons({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const lines = useDue(stop)?.lines ?? [];
  return (
    <div className="next-action charge-buttons">
      <ExtrasButton stop={stop} onOpen={() => openScreen('extras', stop.uuid)} />
      {isItemized(stop, lines) && (
        <button type="button" className="button" onClick={() => openScreen('charges', stop.uuid)}>
          <IconReceipt />
          {t('driver.charges.open')}
        </button>
      )}
    </div>
  );
}
