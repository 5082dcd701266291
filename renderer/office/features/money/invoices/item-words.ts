import type { TFunction } from 'i18next';
import type { Item } from '#shared/schemas/money/invoices.ts';
import { formatTons } from '#shared/values/weight.ts';

const joined = (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

/** "North lot · 12 Oak St · PO 4471" */
export function placeOf(t: TFunction, { siteName, address, poNumber }: Item) {
  return joined([siteName !== address && siteName, address, poNumber && t('invoices.items.po', { number: poNumber })]);
}

/** "Pickup · 20-yard · Concrete · Ticket 4417 · 2.13 tons" */
export function haulOf(t: TFunction, item: Item) {
  return joined([
    item.kind === 'adjustment' && t('books.itemKinds.adjustment'),
    item.isDryRun ? t('common.dryRun') : item.jobType && t(`common.jobTypes.${item.jobType}`),
    item.size,
    item.material,
    item.ticketNumber && t('invoices.items.ticket', { number: item.ticketNumber }),
    item.weightLbs !== undefined && t('common.tons', { tons: formatTons(item.weightLbs) }),
  ]);
}
