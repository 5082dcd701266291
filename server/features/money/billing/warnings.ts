// A bill's problems with the facts that a clerk needs to judge them, and the remedies.
import { AppError } from '#shared/errors.ts';
import { toChargeLine, toCharges } from '#shared/rules/money/bill-lines.ts';
import { chargeable, draftBill, outdatedKindsOf, sparedDays, workedOutLines } from '#shared/rules/money/draft-bill.ts';
import { priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import type { BillDraft, BillWarning } from '#shared/schemas/money/billing/warnings.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { prices } from '#server/db/schema/prices.ts';
import { jobsWithSameTicket } from '#server/features/money/dump-costs/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { findJob, materialsOf, saveJob } from '#server/features/work/jobs/index.ts';
import { requireAwaiting } from './approve-charges.ts';
import { exemptionOf } from './billed-taxes.ts';
import { draftOf, stampOf, type Draft } from './drafts.ts';

export function warningsOf(db: Db, draft: Draft, sameTicket = jobsWithSameTicket(db, draft.job)): BillWarning[] {
  const { job, box, account, bill } = draft;
  const { readyDate } = job;
  const warnings: BillWarning[] = [];
  if (bill.problems.includes('no-box')) warnings.push({ kind: 'no-box' });
  if (bill.problems.includes('no-terms')) {
    const offer = offerFor(db, draft);
    if (offer || (box && hasPriceBook(db))) warnings.push({ kind: 'no-terms', offer });
  }

  const spared = bill.problems.includes('spared-days') && sparedDays(job, box);
  if (spared && readyDate)
    warnings.push({ kind: 'spared-days', readyDate, days: spared.days, amount: toAmount(spared.cents) });
  if (bill.problems.includes('outdated-lines')) {
    warnings.push({ kind: 'outdated-lines', kinds: outdatedKindsOf(job, box, account) });
  }
  for (const kind of ['no-po', 'no-zip'] as const) if (bill.problems.includes(kind)) warnings.push({ kind });
  if (sameTicket.length > 0) warnings.push({ kind: 'repeated-ticket', jobIds: sameTicket });
  return warnings;
}

export function showDraft(db: Db, job: JobRow): BillDraft {
  const draft = draftOf(db, job);
  const { reopened } = draft.job;
  const exemption = exemptionOf(db, job);
  return {
    workedOut: toCharges(draftBill({ ...draft.job, reopened: null }, draft.box, draft.account).lines),
    reopened: reopened
      ? {
          changed: reopened.changed.map(toChargeLine),
          added: reopened.added.map(toChargeLine),
          workedOut: reopened.workedOut.map(toChargeLine),
        }
      : null,
    warnings: job.reconciledAt ? [] : warningsOf(db, draft),
    ...(exemption && { exemption }),
    stamp: stampOf(draft),
  };
}

const selectAnyPrice = prepared((db) => db.select({ size: prices.sizeKey }).from(prices).limit(1).prepare());

/** A company that keeps no price book has no terms on any job. */
const hasPriceBook = (db: Db) => selectAnyPrice(db).get() !== undefined;

/** The job whose terms the bill goes by, and today's price book entry for it. */
function priceBookTerms(db: Db, { job, box }: Draft) {
  const rental = box && !box.enteredByHand ? findJob(db, box.boxId) : job;
  const size = rental && priceBookEntryName(rental.type, rental.dumpsterSize ?? box?.size);
  if (!size) return undefined;
  const { customerId, siteId } = job;
  const terms = priceInForce(db, { customerId, siteId, size, materialId: materialsOf(db, rental).materialId })?.terms;
  return terms ? { rental, size, terms } : undefined;
}

function offerFor(db: Db, draft: Draft) {
  const entry = priceBookTerms(db, draft);
  if (!entry) return null;
  const { job, box, account } = draft;
  const { size, terms } = entry;
  const lines = chargeable(workedOutLines({ ...job, terms }, box && { ...box, terms }), account);
  return { size, lines: lines.filter(({ kind }) => kind !== 'base' && kind !== 'fee').map(toChargeLine) };
}

/** They go on the box's delivery, so its later hauls have them too. No price changes, and no bill that is made. */
export function takePriceBookTerms(context: Context, key: JobKey) {
  const draft = draftOf(context.db, requireAwaiting(context, key));
  const entry = draft.bill.problems.includes('no-terms') && priceBookTerms(context.db, draft);
  if (!entry) throw new AppError('conflict', { reason: 'billing.problems.noTermsToTake' });
  saveJob(context, entry.rental, { terms: entry.terms }, { kind: 'terms-taken' });
  return showDraft(context.db, requireAwaiting(context, key));
}

export function setReadyDate(context: Context, key: JobKey, readyDate: string | null) {
  return showDraft(context.db, saveJob(context, requireAwaiting(context, key), { readyDate }));
}
