import { useState } from 'react';
import type { Price } from '#shared/schemas/records/prices.ts';
import { Slot } from '#office/components/pages/slot.tsx';
import { startingPrice, type Entry } from './entries.ts';
import { PriceDialog } from './price-dialog.tsx';
import { usePrices } from './queries.ts';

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
  const standard = usePrices(null).data;
  const own = usePrices(entry.customerId).data;
  if (!standard || !own) return null;
  return <PriceDialog entry={entry} start={startingPrice(entry, [...own, ...standard])} {...events} />;
}
