// Extras in the outbox. Each has a uuid of the phone's making, so it can be corrected before the server knows of it.
import type { PhoneBriefing } from '#shared/schemas/dispatch/phones.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { checkedWork } from '#common/field-requests.ts';
import { newUuid } from '#common/new-uuid.ts';
import type { PhoneDatabase } from './database.ts';
import type { Entry } from './records.ts';

export type OfferedFee = NonNullable<PhoneBriefing['fees']>[number];
export type StopExtra = NonNullable<Job['extras']>[number];

/** The server sends a job's price only to a driver who collects it, and the phone keeps extras' prices to those jobs. */
export const showsPrices = (job: Pick<Job, 'jobPrice'>) => job.jobPrice !== undefined;

/** By both: two fees may share a name, and a restore may give a number to another fee. */
export const isOfFee = ({ feeId, name }: { feeId: number | null; name: string }, fee: OfferedFee) =>
  feeId === fee.id && name === fee.name;

/** It names its fee, which a restore may lose, and the price that the customer was shown, which the office may change. */
export function newExtra(job: Pick<Job, 'jobPrice'>, fee: OfferedFee, quantity: number) {
  const price = showsPrices(job) ? fee : undefined;
  return checkedWork('extra', {
    uuid: newUuid(),
    feeId: String(fee.id),
    feeName: fee.name,
    quantity: String(quantity),
    toldAmount: price?.amount ?? '',
    toldPercent: String(price?.percent ?? ''),
  });
}

/** A quantity of 0 takes the extra back. */
export const extraChange = (uuid: string, quantity: number) =>
  checkedWork('change-extra', { uuid, quantity: String(quantity) });

/** Corrects or drops an extra that the server cannot have seen. False for any other, which needs an `extraChange`. */
export function amendUnsentExtra(database: PhoneDatabase, uuid: string, quantity: number) {
  return database.write(async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = (await entries.getAll()).find(({ kind, fields }) => kind === 'extra' && fields.uuid === uuid);
    if (!entry || entry.frozen) return false;
    if (quantity === 0) await entries.delete(entry.key);
    else await entries.put({ ...entry, fields: { ...entry.fields, quantity: String(quantity) } });
    return true;
  });
}

type Reported = NonNullable<Job['lateExtras']>[number] & Pick<StopExtra, 'amount' | 'percent'>;

function reportedIn({ fields, driver }: Entry): Reported {
  const { uuid = '', feeId, feeName: name = '', quantity, toldAmount: amount, toldPercent } = fields;
  const percent = toldPercent ? Number(toldPercent) : undefined;
  return { uuid, feeId: Number(feeId), name, quantity: Number(quantity), addedById: driver.id, amount, percent };
}

/** A job's extras as its driver reported them: those on its bill, those that wait for the office, and unshown entries. */
export function extrasWith(job: Job, entries: Entry[], isUnshown: (entry: Entry) => boolean, fees: OfferedFee[] = []) {
  const extras = new Map((job.extras ?? []).map((extra) => [extra.uuid, extra]));

  // The server sends no price with an extra that waits for the office, but this phone may know what the customer was told.
  const told = entries.filter(({ kind }) => kind === 'extra').map(reportedIn);

  function add({ amount: _amount, percent: _percent, ...extra }: Reported) {
    const price =
      told.find(({ uuid, amount, percent }) => uuid === extra.uuid && (amount ?? percent) !== undefined) ??
      fees.find((fee) => isOfFee(extra, fee));
    const shown = showsPrices(job) && { amount: price?.amount, percent: price?.percent };
    // Only the bill numbers its extras, and a restore may have lost the fee.
    extras.set(extra.uuid, { ...extra, ...shown, id: 0, feeId: extra.feeId ?? 0, isBooked: false });
  }

  function correct({ uuid, quantity }: Reported) {
    const known = extras.get(uuid);
    if (known) extras.set(uuid, { ...known, quantity });
    return known !== undefined;
  }

  for (const late of job.lateExtras ?? []) if (!correct(late)) add(late);
  for (const entry of entries.filter(isUnshown)) {
    if (entry.kind === 'change-extra') correct(reportedIn(entry));
    if (entry.kind === 'extra' && !extras.has(entry.fields.uuid ?? '')) add(reportedIn(entry));
  }
  return [...extras.values()].filter(({ quantity }) => quantity > 0);
}
