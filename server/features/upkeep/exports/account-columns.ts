// The columns that follow a customer's own. A company gets each only once it has something to put in it.
import { eq, isNotNull, ne } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import {
  contacts,
  customerAccounts as accounts,
  siteAccounts,
  type AccountRow,
  type ContactRow,
  type SiteAccountRow,
} from '#server/db/schema/accounts.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { writeListCell } from '#server/files/spreadsheets/list-cell.ts';
import type { CsvColumn } from '#server/http/csv.ts';

export type Accounts = { account: AccountRow; siteAccount?: SiteAccountRow; people: ContactRow[] };

export function accountColumns(db: Db, t: TFunction): CsvColumn<Accounts>[] {
  const heading = (field: ImportField<'customers'>) => t(`imports.fields.${field}`);
  const isFilled = (column: keyof AccountRow) => hasRow(db, accounts, isNotNull(accounts[column]));
  const text = (field: ImportField<'customers'>, column: 'taxExemptReason' | 'billingEmails' | 'alert' | 'notes') =>
    isFilled(column) && { heading: heading(field), text: ({ account }: Accounts) => account[column] };
  const flag = (field: 'poRequired' | 'onHold' | 'taxExempt') =>
    hasRow(db, accounts, eq(accounts[field], true)) && {
      heading: heading(field),
      text: ({ account }: Accounts) => (account[field] ? t('imports.yes') : null),
    };

  const taxNames = new Map(readTaxBook(db).map(({ taxId, name }) => [taxId, name]));
  // A tax that has lost all of its rates charges nothing, and has no name that an import would know.
  const taxesCell = (taxIds: number[]) => {
    const names = taxIds.flatMap((id) => taxNames.get(id) ?? []);
    return names.length > 0 ? writeListCell([names]) : t('imports.noTax');
  };

  const columns: (CsvColumn<Accounts> | false)[] = [
    hasRow(db, siteAccounts, isNotNull(siteAccounts.poNumber)) && {
      heading: heading('sitePo'),
      text: ({ siteAccount }) => siteAccount?.poNumber,
    },
    hasRow(db, siteAccounts, isNotNull(siteAccounts.taxIds)) && {
      heading: heading('siteTaxes'),
      text: ({ siteAccount }) => siteAccount?.taxIds && taxesCell(siteAccount.taxIds),
    },
    isFilled('termsDays') && { heading: heading('terms'), value: ({ account }) => account.termsDays },
    isFilled('defaultPaymentMethod') && {
      heading: heading('usualPayment'),
      text: ({ account: { defaultPaymentMethod: method } }) => method && t(`common.paymentMethods.${method}`),
    },
    flag('poRequired'),
    flag('onHold'),
    flag('taxExempt'),
    text('exemptReason', 'taxExemptReason'),
    text('billingEmails', 'billingEmails'),
    isFilled('language') && {
      heading: heading('language'),
      text: ({ account: { language } }) => language && t(`imports.languages.${language}`),
    },
    text('alert', 'alert'),
    text('customerNotes', 'notes'),
    hasRow(db, accounts, ne(accounts.billingCycle, 'monthly')) && {
      heading: heading('billingCycle'),
      text: ({ account }) => t(`imports.billingCycles.${account.billingCycle}`),
    },
    hasRow(db, accounts, ne(accounts.invoiceBy, 'customer')) && {
      heading: heading('invoiceBy'),
      text: ({ account }) => t(`imports.invoiceGroupings.${account.invoiceBy}`),
    },
    isFilled('creditLimitCents') && {
      heading: heading('creditLimit'),
      value: ({ account }) => toAmount(account.creditLimitCents),
    },
    hasRow(db, contacts) && {
      heading: heading('contacts'),
      text: ({ people }) => writeListCell(people.map(({ name, role, phone, email }) => [name, role, phone, email])),
    },
  ];
  return columns.filter((column) => column !== false);
}
