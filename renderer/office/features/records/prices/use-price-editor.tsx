import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Price } from '#shared/schemas/records/prices.ts';
import { api } from '#common/api.ts';
import { Slot } from '#office/components/pages/slot.tsx';
import type { Entry } from './entries.ts';
import { PriceDialog } from './price-dialog.tsx';

/** Edits one entry, then offers the saved price to booked work. Render `editor` anywhere. */
export function usePriceEditor() {
  const [entry, setEntry] = useState<Entry>();
  const [saved, setSaved] = useState<Price>();

  function edit(chosen: Entry) {
    setSaved(undefined);
    setEntry(chosen);
  }

  function offer(price: Price) {
    setEntry(undefined);
    setSaved(price);
  }

  const editor = entry ? (
    <LoadedDialog entry={entry} onSaved={offer} onClose={() => setEntry(undefined)} />
  ) : (
    saved && <Slot name="prices.saved" price={saved} onDone={() => setSaved(undefined)} />
  );
  return { edit, editor };
}

type LoadedDialogProps = { entry: Entry; onSaved: (price: Price) => void; onClose: () => void };

function LoadedDialog({ entry, ...events }: LoadedDialogProps) {
  const { size, material, customerId, siteId } = entry;
  const query = {
    size,
    material: material ?? undefined,
    customerId: customerId ?? undefined,
    siteId: siteId ?? undefined,
  };
  const { data } = useQuery({
    queryKey: ['prices', 'start', query],
    // The form is filled once, so not from an old reading.
    gcTime: 0,
    queryFn: () => api.get('/api/starting-price', { query }),
  });
  return data && <PriceDialog entry={entry} start={data.start} {...events} />;
}
