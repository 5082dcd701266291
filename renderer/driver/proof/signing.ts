import type { Language } from '#shared/texts.ts';
import { checkedWork } from '#common/field-requests.ts';
import { findLocation } from '../device/location.ts';
import type { Day } from '../outbox/records.ts';
import type { Stop } from '../outbox/stops.ts';
import { record } from '../state/record.ts';
import { createState } from '../state/store.ts';
import { hideToast } from '../state/toast.ts';

/** The stop and the terms as they were when the phone was handed over. No sync changes them under the signer's eyes. */
export type Signing = {
  stop: Stop;
  terms: NonNullable<Day['signatureTerms']>;
  firstLanguage: Language;
  /** Looked for while the customer reads, since a slow answer would come after the signature has been sent. */
  gpsLocation?: string;
};

export const signing = createState<{ current: Signing | null }>({ current: null });

export async function askForSignature(stop: Stop, { signatureTerms: terms, spanishCustomerIds }: Day) {
  if (!terms) return;
  hideToast();
  const readsSpanish = spanishCustomerIds?.includes(Number(stop.told.toldCustomerId));
  const current: Signing = { stop, terms, firstLanguage: readsSpanish ? 'es' : 'en' };
  signing.update({ current });
  const gpsLocation = await findLocation();
  if (gpsLocation && signing.get().current === current) signing.update({ current: { ...current, gpsLocation } });
}

type Signed = { signerName: string; signature: string; terms: string; language: Language; isAtDestination: boolean };

export function keepSignature({ stop, gpsLocation }: Signing, { isAtDestination, ...signed }: Signed) {
  const place = { isAtDestination: String(isAtDestination), ...(gpsLocation && { gpsLocation }) };
  return record(stop, checkedWork('signature', { ...signed, ...place }));
}
