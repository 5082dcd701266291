import type { Charge } from '#shared/rules/money/book-items.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { taxedSales, withTax } from '#shared/rules/money/sales-tax.ts';
import type { Db } from '#server/db/connection.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { chargeFactsFor } from '#server/features/work/jobs/index.ts';

/** A line with no job is taxed alone, by its site and day. */
export function taxedLine(db: Db, site: Pick<SiteRow, 'id' | 'customerId'>, day: string, line: BillLine): Charge {
  const place = { customerId: site.customerId, siteId: site.id, scheduledAt: day };
  const { taxes, isTaxExempt } = chargeFactsFor(db, [place])(place).account;
  const lines = withTax([line], isTaxExempt ? [] : taxes);
  return { lines, taxes: taxedSales(lines, taxes), exemptCents: isTaxExempt ? line.cents : 0 };
}
