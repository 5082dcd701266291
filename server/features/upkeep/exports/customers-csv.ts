import type { TFunction } from 'i18next';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import type { Db } from '#server/db/connection.ts';
import type { CustomerRow, SiteRow } from '#server/db/schema/customers.ts';
import {
  accountOf,
  contactsOf,
  findCustomer,
  listedCustomerIds,
  siteAccountOf,
  sitesOf,
} from '#server/features/records/customers/index.ts';
import type { CsvColumn } from '#server/http/csv.ts';
import { inBatches } from '#server/in-batches.ts';
import { accountColumns, type Accounts } from './account-columns.ts';

type CustomerSite = Accounts & { customer: CustomerRow; site?: SiteRow };

export function customerColumns(db: Db, t: TFunction): CsvColumn<CustomerSite>[] {
  const heading = (field: ImportField<'customers'>) => t(`imports.fields.${field}`);
  return [
    { heading: heading('name'), text: ({ customer }) => customer.name },
    { heading: heading('phone'), text: ({ customer }) => customer.phone },
    { heading: heading('email'), text: ({ customer }) => customer.email },
    { heading: heading('billingAddress'), text: ({ customer }) => customer.billingAddress },
    { heading: heading('siteAddress'), text: ({ site }) => site?.address },
    { heading: heading('siteName'), text: ({ site }) => site?.siteName },
    { heading: heading('siteContact'), text: ({ site }) => site?.contactName },
    { heading: heading('sitePhone'), text: ({ site }) => site?.contactPhone },
    { heading: heading('siteNotes'), text: ({ site }) => site?.notes },
    { heading: heading('defaultSite'), text: ({ site }) => (site?.isDefault ? t('imports.yes') : null) },
    ...accountColumns(db, t),
  ];
}

/** One row for each site, and one for a customer who has none. The contacts are on the first. */
export function customerBatches(db: Db, search?: string) {
  return inBatches(listedCustomerIds(db, search), (ids) =>
    ids.flatMap((id): CustomerSite[] => {
      const customer = findCustomer(db, id);
      if (!customer) return [];
      const sites = sitesOf(db, id);
      const [account, people] = [accountOf(db, id), contactsOf(db, id)];
      if (sites.length === 0) return [{ customer, account, people }];
      return sites.map((site, position) => ({
        customer,
        account,
        people: position === 0 ? people : [],
        site,
        siteAccount: siteAccountOf(db, site.id),
      }));
    }),
  );
}
