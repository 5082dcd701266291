import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { Loading, QueryState } from '#office/components/lists/query-state.tsx';
import { usePin } from './use-pin.ts';

// It brings Leaflet, which the pages that offer this dialog need not wait for.
const PinForm = lazy(() => import('./pin-form.tsx'));

export type PlaceTarget = { siteId: number } | { dumpSiteId: number } | { address: string } | 'yard';

type PlaceDialogProps = { target: PlaceTarget; address?: string | null; onClose: () => void };

/** Lets a person say where something is on the map, and saves that. */
export function PlaceDialog({ target, address, onClose }: PlaceDialogProps) {
  const { t } = useTranslation();
  const query = target === 'yard' ? { isYard: true } : target;
  const pin = usePin(query);
  const title = target === 'yard' ? t('addresses.pin.yardTitle') : t('addresses.pin.title');

  return (
    <Dialog title={title} size="xl" onClose={onClose}>
      <Suspense fallback={<Loading />}>
        <QueryState query={pin}>
          {(saved) => (
            <PinForm target={query} pin={saved} address={saved.address || (address ?? '')} onClose={onClose} />
          )}
        </QueryState>
      </Suspense>
    </Dialog>
  );
}
