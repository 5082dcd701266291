import type { TFunction } from 'i18next';
import { isSamePlace } from '#shared/rules/records/address.ts';
import type { SiteAccountChanges } from '#shared/schemas/records/customers.ts';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import type { CustomerDraft } from '../rows/read-customer.ts';
import type { Remark } from '../rows/remark.ts';
import { openAccountBook, type AccountDetails } from './account-book.ts';
import { taxFinder } from './company-names.ts';
import type { Contact, KnownCustomer } from './customer-book.ts';
import { hasOtherPhone, hasPhone, isSomeoneElse } from './namesakes.ts';
import type { ImportTarget, Outcome, Placed, PlaceRow } from './placing.ts';

type Additions = AccountDetails & { site: CustomerDraft['site']; siteAccount: SiteAccountChanges };

const contactFields = ['name', 'phone', 'email', 'billingAddress'] as const;

const hasOtherAddress = ({ billingAddress: known }: Contact, { billingAddress: given }: Contact) =>
  known !== null && given !== null && !isSamePlace(known, given);
const fillsABlank = (known: Contact, row: Contact) => contactFields.some((field) => row[field] && !known[field]);
const isIdentical = (known: Contact, row: Contact) => contactFields.every((field) => known[field] === row[field]);

export function customerPlacer({ context, book, importId, isOwnExport }: ImportTarget): PlaceRow<CustomerDraft> {
  const accounts = openAccountBook(context.db, { isPreview: importId === null });
  const taxIdsOf = taxFinder(context.db);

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

  /** `isTaken` is false when the row says something about the account or the site that is not kept. */
  function addTo(customer: KnownCustomer, { site, siteAccount, ...details }: Additions, address: string | null) {
    const before = customer.sites.count;
    const known =
      address && !customer.sites.fitsSeveral(address)
        ? book.siteAt(customer, { ...site, address, isDefault: site.isDefault && customer.isNew })
        : undefined;
    const isTaken = [
      accounts.takeAccount(customer, details),
      !known || accounts.takeSiteAccount(known, siteAccount),
    ].every(Boolean);

    const key = customer.isNew ? 'imports.skips.earlierRow' : 'imports.skips.customer';
    const skipped: Outcome = { outcome: 'skipped', reason: { key, values: { name: customer.name } } };
    const outcome: Outcome = customer.sites.count > before ? { outcome: 'site-added' } : skipped;
    return { outcome, isTaken };
  }

  function place({ site, siteAccount, account, people, isInactive, ...row }: CustomerDraft) {
    const placed = (result: Outcome, ...warnings: (Remark | false)[]): Placed => ({
      ...result,
      warnings: warnings.filter((warning) => warning !== false),
      describe: (t) => ({
        title: row.name,
        details: [
          row.phone,
          row.email,
          row.billingAddress,
          site.address && t('imports.siteAt', { address: site.address }),
          ...describeAccount(t, { siteAccount, account, people }),
          result.outcome === 'created' && !(row.phone && row.billingAddress) ? t('customers.incomplete') : null,
        ],
      }),
    });
    const leftOut = (reason: Remark) => placed({ outcome: 'skipped', reason }, reason);
    if (isInactive) return leftOut({ key: 'imports.warnings.inactive' });

    const { poNumber, taxNames } = siteAccount;
    const additions = { site, account, people, siteAccount: { poNumber, taxIds: taxNames && taxIdsOf(taxNames) } };
    const lacksSite = (address: string | null): Remark | false =>
      !address &&
      Boolean(poNumber ?? taxNames) && { key: 'imports.warnings.siteNeeded', field: poNumber ? 'sitePo' : 'siteTaxes' };

    const same = findSame(row, site.address);
    if (same) {
      const address = site.address ?? (same.isNew && hasOtherAddress(same, row) ? row.billingAddress : null);
      const { outcome, isTaken } = addTo(same, additions, address);
      const isDifferent =
        !same.isNew && (hasOtherPhone(same, row.phone) || hasOtherAddress(same, row) || fillsABlank(same, row));
      return placed(outcome, (isDifferent || !isTaken) && staysUnchanged(same), lacksSite(address));
    }

    // QuickBooks writes a customer's job or site as `Parent:Job`.
    const [parentName = '', ...jobNames] = isOwnExport ? [] : row.name.split(':');
    const parent = jobNames.length > 0 ? book.named(parentName)[0] : undefined;
    if (parent) {
      const address = site.address ?? row.billingAddress;
      const contactPhone = site.contactPhone ?? (hasOtherPhone(parent, row.phone) ? row.phone : null);
      const siteName = site.siteName ?? jobNames.join(':').trim();
      if (!address) return leftOut({ key: 'imports.warnings.siteWithoutAddress' });
      // One exempt job must not make its parent exempt.
      const ofSite = { ...site, siteName, contactPhone, notes: site.notes ?? account.notes };
      const { outcome, isTaken } = addTo(parent, { ...additions, site: ofSite, account: {} }, address);
      return placed(
        outcome,
        !isTaken && staysUnchanged(parent),
        account.taxExempt === true &&
          !accounts.isExempt(parent) && { key: 'imports.warnings.exemptSite', field: 'taxExempt' },
      );
    }

    const hasNamesake = book.named(row.name).some((known) => !known.isNew);
    addTo(book.add(row), additions, site.address);
    return placed(
      { outcome: 'created' },
      hasNamesake && { key: 'imports.warnings.namesake', values: { name: row.name } },
      lacksSite(site.address),
    );
  }

  return (draft) => [place(draft)];
}

const staysUnchanged = ({ name, isNew }: KnownCustomer): Remark => ({
  key: isNew ? 'imports.warnings.earlierRowStands' : 'imports.warnings.differs',
  values: { name },
});

/** What changes a booking or a bill, so that a column that was misread shows in the preview. */
function describeAccount(
  t: TFunction,
  { account, siteAccount, people }: Pick<CustomerDraft, 'account' | 'siteAccount' | 'people'>,
) {
  const { termsDays, defaultPaymentMethod } = account;
  const { poNumber, taxNames } = siteAccount;
  const labelled = (field: ImportField, value: string | number | null) =>
    value === null ? null : t('imports.aboutColumn', { column: t(`imports.fields.${field}`), reason: value });
  return [
    labelled('sitePo', poNumber),
    labelled('siteTaxes', taxNames && (taxNames.join(', ') || t('imports.noTax'))),
    labelled('terms', termsDays),
    defaultPaymentMethod && t(`common.paymentMethods.${defaultPaymentMethod}`),
    ...(['poRequired', 'onHold', 'taxExempt'] as const).map((flag) =>
      account[flag] ? t(`imports.fields.${flag}`) : null,
    ),
    labelled('contacts', people.map(({ name }) => name).join(', ') || null),
  ];
}
