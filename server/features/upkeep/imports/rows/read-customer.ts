import { readListCell } from '#server/files/spreadsheets/list-cell.ts';
import { readAccount } from './read-account.ts';
import { readYesOrNo, vocabulary } from './read-cells.ts';
import { readAddress, readEmail, readPhone } from './read-contact.ts';
import { readPeople } from './read-people.ts';
import { readPo } from './read-references.ts';
import type { RowReader } from './row-reader.ts';

const billingFields = { street: 'billingAddress', city: 'city', state: 'state', zip: 'zip' } as const;
const siteFields = { street: 'siteAddress', city: 'siteCity', state: 'siteState', zip: 'siteZip' } as const;

export function readCustomer(row: RowReader) {
  const person = row.limited('firstName', [row.line('firstName'), row.line('lastName')].filter(Boolean).join(' '));
  const name = row.line('name') ?? row.line('company') ?? person;
  if (!name) throw row.problem('name', 'imports.problems.missing');

  const names = [name, ...name.split(':'), row.line('company'), person];
  const siteAddress = readAddress(row, siteFields, names);
  if (row.raw('exemptReason') && !row.raw('taxExempt') && !row.isOwnExport)
    row.warn('exemptReason', 'imports.warnings.notExempt');
  return {
    name,
    phone: readPhone(row, 'phone'),
    email: readEmail(row, 'email'),
    billingAddress: readAddress(row, billingFields, names),
    site: {
      address: siteAddress,
      siteName: row.line('siteName'),
      contactName: row.line('siteContact'),
      contactPhone: readPhone(row, 'sitePhone'),
      notes: row.note('siteNotes'),
      isDefault: row.value('defaultSite', readYesOrNo) ?? false,
    },
    siteAccount: { poNumber: readPo(row, 'sitePo'), taxNames: readTaxNames(row) },
    account: readAccount(row),
    people: readPeople(row, name),
    isInactive: readYesOrNo(row.raw('active')).value === false || readYesOrNo(row.raw('hidden')).value === true,
  };
}
export type CustomerDraft = ReturnType<typeof readCustomer>;

const readNoTax = vocabulary(['no tax'], (t) => t('imports.noTax'), 'imports.problems.choice');

/** Null goes by the ZIP code, and an empty list is no tax at all. */
function readTaxNames(row: RowReader) {
  const cell = row.note('siteTaxes');
  if (cell === null) return null;
  return readNoTax(cell).value ? [] : (readListCell(cell)?.flat().filter(Boolean) ?? [cell]);
}
