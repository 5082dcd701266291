import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { taxedAs } from '#shared/rules/money/rent-charges.ts';
import type { TaxableKind } from '#shared/values/charge-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import type { NewItem } from '#server/features/money/books/index.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';

/** Why a site's charges should be held back. The cure is on the site. */
export type RentProblem = { kind: 'no-zip'; siteId: number };

export type Due = { items: NewItem[]; problems: RentProblem[] };

export function accountAt(db: Db, customerId: number, siteId: number, day: string) {
  const place = { customerId, siteId, scheduledAt: day };
  return chargeFactsFor(db, [place])(place).account;
}

type Sale = { kind: TaxableKind; line: BillLine; day: string };

/** A new charge at a site, with that day's tax. */
export function chargeAt(db: Db, customerId: number, siteId: number, { kind, line, day }: Sale) {
  const account = accountAt(db, customerId, siteId, day);
  const problems: RentProblem[] = [];
  if (account.lacksZip && !account.isTaxExempt) problems.push({ kind: 'no-zip', siteId });
  return { charge: taxedAs(kind, line, account), problems };
}
