import { addressKey } from '#shared/rules/records/address.ts';
import type { RowOutcome } from '#shared/schemas/upkeep/imports.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import type { CustomerDraft } from '../rows/read-customer.ts';
import type { Contact, KnownCustomer } from './customer-book.ts';
import type { Placed, PlaceRow, ImportTarget } from './placing.ts';

const contactFields = ['name', 'phone', 'email', 'billingAddress'] as const;

const differ = (first: string | null, second: string | null, keyOf: (text: string) => string) =>
  first !== null && second !== null && keyOf(first) !== keyOf(second);

const hasOtherPhone = (known: Contact, row: Contact) => differ(known.phone, row.phone, phoneDigits);
const hasOtherAddress = (known: Contact, row: Contact) => differ(known.billingAddress, row.billingAddress, addressKey);
const fillsABlank = (known: Contact, row: Contact) => contactFields.some((field) => row[field] && !known[field]);
const isIdentical = (known: Contact, row: Contact) => contactFields.every((field) => known[field] === row[field]);

export function customerPlacer({ book, isOwnExport }: ImportTarget): PlaceRow<CustomerDraft> {
  /** A name that the company has is that customer. Within one file, another phone makes it someone else. */
  function findSame(row: Contact) {
    const namesakes = book.named(row.name);
    return (
      namesakes.find((known) => isIdentical(known, row)) ??
      namesakes.find((known) => !hasOtherPhone(known, row) && !(isOwnExport && known.isNew)) ??
      namesakes.find((known) => !known.isNew)
    );
  }

  function addSite(customer: KnownCustomer, site: CustomerDraft['site'], address: string | null): RowOutcome {
    if (!address || customer.sites.has(addressKey(address))) return 'skipped';
    book.siteAt(customer, { ...site, address, isDefault: site.isDefault && customer.isNew });
    return 'site-added';
  }

  return ({ site, isInactive, ...row }) => {
    const placed = (outcome: RowOutcome, ...warnings: Placed['warnings']): Placed => ({
      outcome,
      warnings,
      describe: (t) => ({
        title: row.name,
        details: [
          row.phone,
          row.email,
          row.billingAddress,
          site.address && t('imports.siteAt', { address: site.address }),
          outcome === 'created' && !(row.phone && row.billingAddress) ? t('customers.incomplete') : null,
        ],
      }),
    });
    if (isInactive) return placed('skipped', { key: 'imports.warnings.inactive' });

    const same = findSame(row);
    if (same?.isNew) {
      return placed(addSite(same, site, site.address ?? (hasOtherAddress(same, row) ? row.billingAddress : null)));
    }
    if (same) {
      const outcome = addSite(same, site, site.address);
      const isDifferent = hasOtherPhone(same, row) || hasOtherAddress(same, row) || fillsABlank(same, row);
      return isDifferent
        ? placed(outcome, { key: 'imports.warnings.differs', values: { name: same.name } })
        : placed(outcome);
    }

    // QuickBooks writes a customer's job or site as `Parent:Job`.
    const [parentName = '', ...jobNames] = isOwnExport ? [] : row.name.split(':');
    const parent = jobNames.length > 0 ? book.named(parentName)[0] : undefined;
    if (parent) {
      const address = site.address ?? row.billingAddress;
      const contactPhone = site.contactPhone ?? (hasOtherPhone(parent, row) ? row.phone : null);
      const siteName = site.siteName ?? jobNames.join(':').trim();
      if (!address) return placed('skipped', { key: 'imports.warnings.siteWithoutAddress' });
      return placed(addSite(parent, { ...site, siteName, contactPhone }, address));
    }

    addSite(book.add(row), site, site.address);
    return placed('created');
  };
}
