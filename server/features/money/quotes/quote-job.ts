// The figure that is said on the phone. It is a job's bill before any overage, drafted as the bill will be.
import { AppError } from '#shared/errors.ts';
import { toChargeLine, toCharges } from '#shared/rules/money/bill-lines.ts';
import { draftBill, totalCents } from '#shared/rules/money/draft-bill.ts';
import { feeLines } from '#shared/rules/money/fee-lines.ts';
import { bookPriceCents } from '#shared/rules/records/rental-terms.ts';
import { isPriceTyped } from '#shared/rules/work/job-price.ts';
import type { Quote, QuoteInput } from '#shared/schemas/money/quotes.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { formatCents, toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { PriceRow } from '#server/db/schema/prices.ts';
import { liveFees, withBookedExtras } from '#server/features/records/fees/index.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import {
  chargeFactsFor,
  holdAgainst,
  materialsOf,
  priceFor,
  requireJob,
  zipOfJob,
} from '#server/features/work/jobs/index.ts';
import { quotedTerms } from './quoted-terms.ts';
import { unsavedJob, type QuotedJob } from './unsaved-job.ts';

export function quoteJob(context: Context, input: QuoteInput): Quote {
  const { db } = context;
  const before = input.jobId ? requireJob(context, input.jobId) : undefined;
  const job = unsavedJob(context, input, before);
  const { booked, account } = chargesOf(db, job, input.extras);
  const { lines, problems } = draftBill(booked, undefined, account);
  const ruleFees = feeLines({ fees: job.fees }, job.priceCents ?? 0, false);

  const entry = priceFor(context, job);
  const { materialId, loadMaterialId } = materialsOf(db, job, false);
  const materials = materialsById(db);
  const hold = holdAgainst(context, job, input, before);
  const hauled = weightRule(job.type) === 'required' ? materials.get(loadMaterialId ?? 0) : undefined;
  return {
    ...toCharges(lines),
    jobPrice: toAmount(job.priceCents),
    priceSource: priceSourceOf(job, entry),
    bookPrice: entry ? toAmount(bookPriceCents(job.type, entry.terms)) : null,
    material: materials.get(materialId ?? 0)?.name ?? null,
    poNumber: job.poNumber ?? null,
    ...quotedTerms(db, job, booked),
    hauledMaterial: hauled && { id: hauled.id, name: hauled.name },
    suggestedDumpSiteId: hauled?.dumpSiteId ?? null,
    ruleFees: ruleFees.map((line) => ({
      ...toChargeLine(line),
      isWaived: job.waivedFeeIds?.includes(line.feeId ?? 0) ?? false,
    })),
    isTaxExempt: account.isTaxExempt && account.taxes.length > 0,
    problems: [
      ...problems.filter((problem) => problem === 'no-price' || problem === 'no-po'),
      ...(problems.includes('no-zip') || mayBeInAZone(db, job) ? (['no-zip'] as const) : []),
      ...(hold ? (['on-hold'] as const) : []),
    ],
    ...(hold && { hold }),
  };
}

/** Undoes a booking or an edit that has come out at another total than the customer was told. */
export function requireQuotedTotal({ db }: Context, job: JobRow, { quotedTotal }: Pick<QuoteInput, 'quotedTotal'>) {
  if (quotedTotal === undefined || quotedTotal === null) return job;
  const { booked, account } = chargesOf(db, job);
  const cents = totalCents(draftBill(booked, undefined, account).lines);
  if (cents === quotedTotal) return job;
  throw new AppError('quote_changed', { values: { quoted: formatCents(quotedTotal), total: formatCents(cents) } });
}

const notYetDone = {
  status: 'scheduled',
  dryRunReason: null,
  weightLbs: null,
  photoCount: 0,
  serviceDate: null,
} as const;

function chargesOf(db: Db, job: QuotedJob, bookedExtras?: QuoteInput['extras']) {
  const { account, ...facts } = chargeFactsFor(db, [job])(job);
  const extras = withBookedExtras(db, bookedExtras, facts.extras);
  return { booked: { ...job, ...notYetDone, extras }, account: { ...account, paymentMethod: job.paymentMethod } };
}

/** With no ZIP code, a zone's fee would be left out unnoticed. */
function mayBeInAZone(db: Db, job: QuotedJob) {
  return Boolean(job.priceCents) && !job.importId && !zipOfJob(db, job) && liveFees(db).some(({ zips }) => zips);
}

function priceSourceOf(job: QuotedJob, entry: PriceRow | undefined): Quote['priceSource'] {
  if (job.priceCents === null) return null;
  if (isPriceTyped(job)) return 'typed';
  if (!entry || bookPriceCents(job.type, entry.terms) !== job.priceCents) return 'booked';
  if (entry.siteId) return 'site';
  if (entry.customerId) return 'customer';
  return entry.materialId ? 'material' : 'standard';
}
