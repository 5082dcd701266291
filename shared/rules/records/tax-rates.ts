import type { TaxableKind } from '../../values/charge-kinds.ts';

/** One rate of a tax, from its first day to the day before `until`. Null means no limit. */
export type TaxRate = {
  taxId: number;
  name: string;
  percent: number;
  kinds: TaxableKind[] | null;
  from: string | null;
  until: string | null;
};

/** Every rate that the owner has entered. */
export type TaxBook = (TaxRate & { zips: string[] | null })[];

/** The rates of a place, on any day. A site that names its taxes has those, whatever its ZIP code. */
export function ratesAt(book: TaxBook, { zip, taxIds }: { zip?: string; taxIds?: number[] | null }): TaxRate[] {
  const applies = ({ taxId, zips }: TaxBook[number]) =>
    taxIds ? taxIds.includes(taxId) : !zips || (zip !== undefined && zips.includes(zip));
  return book
    .filter((rate) => rate.percent > 0 && applies(rate))
    .map(({ taxId, name, percent, kinds, from, until }) => ({ taxId, name, percent, kinds, from, until }));
}

export const ratesOn = <Rate extends TaxRate>(rates: Rate[], day: string) =>
  rates.filter(({ from, until }) => (from === null || from <= day) && (until === null || day < until));
