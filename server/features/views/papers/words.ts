import type { TFunction } from 'i18next';
import type { Allocation } from '#shared/schemas/money/books.ts';
import type { Column } from './paper.ts';

export const joined = (...parts: (string | null | undefined | false)[]) => parts.filter(Boolean).join(' · ');

const spaced = (...parts: (string | null)[]) => parts.filter(Boolean).join(' ');

/** "Invoice 1001", or "Payment · Check 4417". */
export function entryName(t: TFunction, entry: Pick<Allocation, 'kind' | 'number' | 'method' | 'reference'>) {
  const { kind, number, method, reference } = entry;
  return joined(spaced(t(`books.kinds.${kind}`), number), method && spaced(t(`books.methods.${method}`), reference));
}

const money = { width: 64, isFigure: true };

const columns = {
  date: { width: 50 },
  due: { width: 50 },
  job: { width: 38 },
  description: {},
  ticket: { width: 76 },
  tons: { width: 26, isFigure: true },
  late: { width: 62, isFigure: true },
  amount: money,
  charges: money,
  credits: money,
  balance: money,
  open: money,
};

export const column = (t: TFunction, name: keyof typeof columns): Column => ({
  heading: t(`papers.columns.${name}`),
  ...columns[name],
});
