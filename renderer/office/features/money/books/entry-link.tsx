import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EntryKind } from '#shared/values/book-kinds.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';

type NamedEntry = { id: number; kind: EntryKind; number?: string | null };

/** A void or a reversal has no dialog: it shows in that of the entry it cancels. */
const dialogParams: Partial<Record<EntryKind, string>> = {
  invoice: 'invoice',
  credit: 'credit',
  'write-off': 'credit',
  rebate: 'credit',
  payment: 'payment',
  refund: 'payment',
};
const noEntry = { invoice: null, credit: null, payment: null };

/** Opens an entry over the present page, in place of any other. Given null, it closes the one that is open. */
export function useOpenEntry() {
  const changeParams = useChangeParams();
  return (entry: NamedEntry | null) => {
    if (!entry) return changeParams(noEntry);
    const name = dialogParams[entry.kind];
    if (!name) return;
    // If it is open already, it lies under the job that was opened from it.
    const isOpen = new URLSearchParams(window.location.search).get(name) === String(entry.id);
    changeParams(isOpen ? { job: null } : { ...noEntry, [name]: String(entry.id) });
  };
}

/** "Invoice 1042", or "Payment". */
export function useEntryName() {
  const { t } = useTranslation();
  return ({ kind, number }: Omit<NamedEntry, 'id'>) => [t(`books.kinds.${kind}`), number].filter(Boolean).join(' ');
}

/** It reads as the entry's name, unless given other words. */
export function EntryLink({ entry, children }: { entry: NamedEntry; children?: ReactNode }) {
  const openEntry = useOpenEntry();
  const nameOf = useEntryName();
  const words = children ?? nameOf(entry);
  if (!dialogParams[entry.kind]) return <span>{words}</span>;
  return (
    <Anchor component="button" type="button" inherit ta="left" onClick={() => openEntry(entry)}>
      {words}
    </Anchor>
  );
}
