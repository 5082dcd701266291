// What an invoice or a credit note is made of. Amounts are signed as the customer's balance is: a credit's are negative.
import type { TFunction } from 'i18next';
import type { ItemKind } from '../../values/book-kinds.ts';
import { usDate } from '../../values/dates.ts';
import type { JobType } from '../../values/job-kinds.ts';
import { totalCents } from '../../values/money.ts';
import { percentOf } from '../../values/percent.ts';
import { chargeLabel } from './bill-lines.ts';
import { isTypedTax, type BillLine } from './line-identity.ts';

/** One rate's part in an item: the sales that it covers, and the tax charged on them. */
export type ItemTax = { taxId: number; percent: number; salesCents: number; taxCents: number };

/** An item's money. `lines` has its tax too, and `exemptCents` is the sales on which an exemption spared it. */
export type Charge = { lines: BillLine[]; taxes: ItemTax[]; exemptCents: number };

/** What the paper says of an item, as it was on the day of issue. */
export type ItemFacts = {
  siteName?: string;
  address?: string;
  poNumber?: string;
  jobType?: JobType;
  isDryRun?: boolean;
  size?: string;
  material?: string;
  ticketNumber?: string;
  weightLbs?: number;
};

export const taxCentsOf = (lines: BillLine[]) => totalCents(lines.filter(({ kind }) => kind === 'tax'));

export const untaxed = (cents: number, description?: string): Charge => ({
  lines: [{ kind: 'fee', cents, description }],
  taxes: [],
  exemptCents: 0,
});

export const negated = ({ lines, taxes, exemptCents }: Charge): Charge => ({
  lines: lines.map((line) => ({ ...line, cents: 0 - line.cents })),
  taxes: taxes.map((tax) => ({ ...tax, salesCents: 0 - tax.salesCents, taxCents: 0 - tax.taxCents })),
  exemptCents: 0 - exemptCents,
});

const isSameRate = (one: { taxId?: number; percent?: number }, other: ItemTax) =>
  one.taxId === other.taxId && one.percent === other.percent;

/** Each rate once, with its parts added up. */
export function sumByRate(taxes: ItemTax[]) {
  const sums: ItemTax[] = [];
  for (const tax of taxes) {
    const sum = sums.find((each) => isSameRate(tax, each));
    if (!sum) sums.push({ ...tax });
    else Object.assign(sum, { salesCents: sum.salesCents + tax.salesCents, taxCents: sum.taxCents + tax.taxCents });
  }
  return sums;
}

/** `cents` of some charges, tax included, with each tax in its proportion. All of them gives their exact sums. */
export function shareOf(charges: Charge[], cents: number, description?: string): Charge {
  const lines = charges.flatMap((charge) => charge.lines);
  const whole = totalCents(lines);
  const share = (sum: number) => (whole ? Math.sign(sum) * percentOf(Math.abs(sum), 100, { part: cents, whole }) : 0);

  // Sales that bore no tax stay apart from those that did, since the tax report lists them apart.
  const parts = Map.groupBy(
    charges.flatMap((charge) => charge.taxes),
    ({ taxCents }) => taxCents === 0,
  );
  const taxes = [...parts.values()]
    .flatMap(sumByRate)
    .map((tax) => ({ ...tax, salesCents: share(tax.salesCents), taxCents: share(tax.taxCents) }));
  const taxLines = taxes
    .map((tax): BillLine => {
      const name = lines.find((line) => isSameRate(line, tax))?.description;
      const { taxId, percent, salesCents: ofCents, taxCents } = tax;
      return { kind: 'tax', cents: taxCents, description: name, taxId, percent, ofCents };
    })
    .concat({ kind: 'tax', cents: share(totalCents(lines.filter(isTypedTax))) })
    .filter((line) => line.cents !== 0);

  return {
    lines: [{ kind: 'fee', cents: cents - totalCents(taxLines), description }, ...taxLines],
    taxes,
    exemptCents: share(charges.reduce((sum, charge) => sum + charge.exemptCents, 0)),
  };
}

type Labelled = { kind: ItemKind; fromDay: string | null; untilDay: string | null };

/** A line's name on an invoice. */
export function itemLineLabel(t: TFunction, { kind, fromDay, untilDay }: Labelled, line: BillLine) {
  if (line.kind === 'tax' || line.description) return chargeLabel(t, line);
  if (kind === 'other') return t('books.earlierCredit');
  if (!fromDay || !untilDay) return chargeLabel(t, line);
  return t('books.period', { name: t(`books.itemKinds.${kind}`), from: usDate(fromDay), until: usDate(untilDay) });
}
