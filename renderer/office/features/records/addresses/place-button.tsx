import { IconMapPin, IconMapPinQuestion } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useSession } from '#office/lib/session.ts';
import { PlaceDialog, type PlaceTarget } from './place-dialog.tsx';

/** For a card. A missing pin stands out only where routes are planned. */
export function PlaceButton({ target, isPlaced }: { target: PlaceTarget; isPlaced: boolean }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const isMissed = useSession().company.hasYard && !isPlaced;
  return (
    <>
      <IconButton
        label={isPlaced ? t('addresses.pin.move') : t('addresses.pin.place')}
        icon={isMissed ? IconMapPinQuestion : IconMapPin}
        c={isMissed ? 'var(--hd-amber)' : undefined}
        onClick={() => setOpen(true)}
      />
      {isOpen && <PlaceDialog target={target} onClose={() => setOpen(false)} />}
    </>
  );
}
