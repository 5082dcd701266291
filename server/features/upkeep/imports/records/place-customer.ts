import { isSamePlace } from '#shared/rules/records/address.ts';
import type { CustomerDraft } from '../rows/read-customer.ts';
import type { Remark } from '../rows/remark.ts';
import type { Contact, KnownCustomer } from './customer-book.ts';
import { hasOtherPhone, hasPhone, isSomeoneElse } from './namesakes.ts';
import type { ImportTarget, Outcome, Placed, PlaceRow } from './placing.ts';

const contactFields = ['name', 'phone', 'email', 'billingAddress'] as const;

const hasOtherAddress = ({ billingAddress: known }: Contact, { billingAddress: given }: Contact) =>
  known !== null && given !== null && !isSamePlace(known, given);
const fillsABlank = (known: Contact, row: Contact) => contactFields.some((field) => row[field] && !known[field]);
const isIdentical = (known: Contact, row: Contact) => contactFields.every((field) => known[field] === row[field]);

export function customerPlacer({ book, isOwnExport }: ImportTarget): PlaceRow<CustomerDraft> {
  /** Within one file, another phone alone makes it someone else. */
  function findSame(row: Contact, siteAddress: string | null) {
    const namesakes = book.named(row.name);
    const possible = namesakes.filter((known) => !(isOwnExport && known.isNew));
    return (
      namesakes.find((known) => isIdentical(known, row)) ??
      possible.find((known) => hasPhone(known, row.phone)) ??
      possible.find((known) => !hasOtherPhone(known, row.phone)) ??
      possible.find((known) => !known.isNew && !isSomeoneElse(known, row.phone, [row.billingAddress, siteAddress]))
    );
  }

  function addSite(customer: KnownCustomer, site: CustomerDraft['site'], address: string | null): Outcome {
    const before = customer.sites.count;
    if (address && !customer.sites.fitsSeveral(address)) {
      book.siteAt(customer, { ...site, address, isDefault: site.isDefault && customer.isNew });
    }
    if (customer.sites.count > before) return { outcome: 'site-added' };
    const key = customer.isNew ? 'imports.skips.earlierRow' : 'imports.skips.customer';
    return { outcome: 'skipped', reason: { key, values: { name: customer.name } } };
  }

  function place({ site, isInactive, ...row }: CustomerDraft) {
    const placed = (result: Outcome, ...warnings: Remark[]): Placed => ({
      ...result,
      warnings,
      describe: (t) => ({
        title: row.name,
        details: [
          row.phone,
          row.email,
          row.billingAddress,
          site.address && t('imports.siteAt', { address: site.address }),
          result.outcome === 'created' && !(row.phone && row.billingAddress) ? t('customers.incomplete') : null,
        ],
      }),
    });
    const leftOut = (reason: Remark) => placed({ outcome: 'skipped', reason }, reason);
    if (isInactive) return leftOut({ key: 'imports.warnings.inactive' });

    const same = findSame(row, site.address);
    if (same?.isNew) {
      return placed(addSite(same, site, site.address ?? (hasOtherAddress(same, row) ? row.billingAddress : null)));
    }
    if (same) {
      const outcome = addSite(same, site, site.address);
      const isDifferent = hasOtherPhone(same, row.phone) || hasOtherAddress(same, row) || fillsABlank(same, row);
      return isDifferent
        ? placed(outcome, { key: 'imports.warnings.differs', values: { name: same.name } })
        : placed(outcome);
    }

    // QuickBooks writes a customer's job or site as `Parent:Job`.
    const [parentName = '', ...jobNames] = isOwnExport ? [] : row.name.split(':');
    const parent = jobNames.length > 0 ? book.named(parentName)[0] : undefined;
    if (parent) {
      const address = site.address ?? row.billingAddress;
      const contactPhone = site.contactPhone ?? (hasOtherPhone(parent, row.phone) ? row.phone : null);
      const siteName = site.siteName ?? jobNames.join(':').trim();
      if (!address) return leftOut({ key: 'imports.warnings.siteWithoutAddress' });
      return placed(addSite(parent, { ...site, siteName, contactPhone }, address));
    }

    const hasNamesake = book.named(row.name).some((known) => !known.isNew);
    addSite(book.add(row), site, site.address);
    const warnings: Remark[] = hasNamesake ? [{ key: 'imports.warnings.namesake', values: { name: row.name } }] : [];
    return placed({ outcome: 'created' }, ...warnings);
  }

  return (draft) => [place(draft)];
}
