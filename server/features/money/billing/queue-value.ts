// Adds up the queue. A worker thread loads this too, so it imports only the rules.
import { draftBill, estimateFor, totalCents, type BilledJob } from '#shared/rules/money/draft-bill.ts';
import { readDaysOff } from '#shared/rules/money/extra-days.ts';
import type { ReopenedBill } from '#shared/rules/money/reopened-bill.ts';
import type { Extra, RuleFee } from '#shared/rules/records/fees.ts';
import { termsOn, type LaterTerms, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { ratesAt, ratesOn, type TaxBook, type TaxRate } from '#shared/rules/records/tax-rates.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import type { PaymentMethod } from '#shared/values/job-kinds.ts';

type Json = string | null;

/** A waiting job and all that its bill depends on. Rows are lists, which SQLite hands over much faster than objects. */
export type QueueRow = [
  type: BilledJob['type'],
  status: BilledJob['status'],
  dryRunReason: string | null,
  priceCents: number | null,
  terms: Json,
  weightLbs: number | null,
  serviceDate: string,
  readyDate: string | null,
  paymentMethod: PaymentMethod,
  size: string | null,
  materialId: number | null,
  typedTerms: Json,
  loadTerms: Json,
  fees: Json,
  waivedFeeIds: Json,
  extras: Json,
  reopened: Json,
  boxId: number | null,
  sinceDay: string,
  boxTerms: Json,
  boxLaterTerms: Json,
  boxMaterialId: number | null,
  boxDaysOff: Json,
  isTaxExempt: 0 | 1 | null,
  taxIds: Json,
  address: string | null,
  siteAddress: string | null,
];

export type QueueValue = { jobs: number; chargedCents: number; estimatedCents: number };

/** Most jobs share their terms, fees or address with others, so each text is parsed once. */
function remembering<Value>(parse: (json: string) => Value) {
  const parsed = new Map<string, Value>();
  return (json: Json) => {
    if (json === null) return null;
    const value = parsed.get(json) ?? parse(json);
    parsed.set(json, value);
    return value;
  };
}

export function addUpQueue(rows: Iterable<QueueRow>, book: TaxBook): QueueValue {
  const read = {
    terms: remembering<RentalTerms>(JSON.parse),
    laterTerms: remembering<LaterTerms[]>(JSON.parse),
    fees: remembering<RuleFee[]>(JSON.parse),
    extras: remembering<Extra[]>(JSON.parse),
    ids: remembering<number[]>(JSON.parse),
    zip: remembering(zipOf),
  };
  const ratesOfPlace = new Map<string | undefined, TaxRate[]>();
  function ratesFor(taxIds: Json, zip: string | undefined) {
    const rates = ratesOfPlace.get(taxIds ?? zip) ?? ratesAt(book, { zip, taxIds: read.ids(taxIds) });
    ratesOfPlace.set(taxIds ?? zip, rates);
    return rates;
  }

  const value = { jobs: 0, chargedCents: 0, estimatedCents: 0 };
  for (const row of rows) {
    // prettier-ignore
    const [
      type, status, dryRunReason, priceCents, terms, weightLbs, serviceDate, readyDate, paymentMethod, size,
      materialId, typedTerms, loadTerms, fees, waivedFeeIds, extras, reopened,
      boxId, sinceDay, boxTerms, boxLaterTerms, boxMaterialId, boxDaysOff,
      isTaxExempt, taxIds, address, siteAddress,
    ] = row;
    const reopenedBill: ReopenedBill | null = reopened === null ? null : JSON.parse(reopened);
    const job: BilledJob = {
      type,
      status,
      dryRunReason,
      priceCents,
      weightLbs,
      serviceDate,
      readyDate,
      materialId,
      photoCount: 0,
      terms: read.terms(terms),
      typedTerms: read.terms(typedTerms),
      loadTerms: read.terms(loadTerms),
      fees: read.fees(fees),
      waivedFeeIds: read.ids(waivedFeeIds),
      extras: read.extras(extras) ?? undefined,
      reopened: reopenedBill,
    };
    const rental = { terms: read.terms(boxTerms), laterTerms: read.laterTerms(boxLaterTerms) };
    const box =
      boxId === null
        ? undefined
        : {
            sinceDay,
            terms: termsOn(rental, serviceDate),
            materialId: boxMaterialId,
            enteredByHand: boxId < 0,
            daysOff: readDaysOff(boxDaysOff),
          };
    const taxes = ratesOn(ratesFor(taxIds, read.zip(address) ?? read.zip(siteAddress) ?? undefined), serviceDate);

    const bill = draftBill(job, box, { paymentMethod, taxes, isTaxExempt: isTaxExempt === 1 });
    value.jobs += 1;
    value.chargedCents += totalCents(bill.lines);
    value.estimatedCents += estimateFor(bill, size) ?? 0;
  }
  return value;
}
