import type { Entry } from './records.ts';

/** Who last signed on this phone, unless dispatch has made the job another stop since. */
export function signedBy(entries: Entry[], told: Entry['fields']) {
  const isSameStop = ({ fields }: Entry) =>
    (['toldCustomerId', 'toldServiceAddress'] as const).every((name) => (fields[name] ?? '') === told[name]);
  return entries.findLast((entry) => entry.kind === 'signature' && entry.state !== 'parked' && isSameStop(entry))
    ?.fields.signerName;
}
