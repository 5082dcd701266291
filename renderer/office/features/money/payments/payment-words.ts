import type { TFunction } from 'i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { readCents } from '#shared/values/money.ts';

/** "Check 4417", or "Cash". */
export const methodWords = (t: TFunction, { method, reference }: Pick<Entry, 'method' | 'reference'>) =>
  [method && t(`books.methods.${method}`), reference].filter(Boolean).join(' ');

export const methodOptions = (t: TFunction) =>
  moneyMethods.map((value) => ({ value, label: t(`books.methods.${value}`) }));

export function referenceLabel(t: TFunction, method: string) {
  if (method === 'check') return t('payments.fields.checkNumber');
  // Under a vaguer name, someone would type the card's number.
  return t(method === 'credit-card' ? 'payments.fields.approvalCode' : 'payments.fields.reference');
}

/** Nothing, while what is typed is not an amount. */
export function centsOf(typed: string) {
  const reading = readCents(typed);
  return reading.problem ? 0 : reading.value;
}
