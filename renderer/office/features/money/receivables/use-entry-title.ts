import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { methodWords } from '#office/features/money/payments/index.ts';

type Titled = Pick<Entry, 'kind' | 'number' | 'reference'> & Partial<Pick<Entry, 'method'>>;

/** "Invoice 1042", or "Payment (Check 457)". */
export function useEntryTitle() {
  const { t } = useTranslation();
  return ({ kind, number, method = null, reference }: Titled) => {
    const name = t(`books.kinds.${kind}`);
    if (number) return `${name} ${number}`;
    const how = methodWords(t, { method, reference });
    return how ? `${name} (${how})` : name;
  };
}
