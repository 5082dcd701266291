import { readYesOrNo } from './read-cells.ts';
import { readAddress, readEmail, readPhone } from './read-contact.ts';
import type { RowReader } from './row-reader.ts';

const billingFields = { street: 'billingAddress', city: 'city', state: 'state', zip: 'zip' } as const;
const siteFields = { street: 'siteAddress', city: 'siteCity', state: 'siteState', zip: 'siteZip' } as const;

export function readCustomer(row: RowReader) {
  const person = row.limited('firstName', [row.line('firstName'), row.line('lastName')].filter(Boolean).join(' '));
  const name = row.line('name') ?? row.line('company') ?? person;
  if (!name) throw row.problem('name', 'imports.problems.missing');

  const names = [name, ...name.split(':'), row.line('company'), person];
  const siteAddress = readAddress(row, siteFields, names);
  return {
    name,
    phone: readPhone(row, 'phone'),
    email: readEmail(row),
    billingAddress: readAddress(row, billingFields, names),
    site: {
      address: siteAddress,
      siteName: row.line('siteName'),
      contactName: row.line('siteContact'),
      contactPhone: readPhone(row, 'sitePhone'),
      notes: row.note('siteNotes'),
      isDefault: row.value('defaultSite', readYesOrNo) ?? false,
    },
    isInactive: readYesOrNo(row.raw('active')).value === false || readYesOrNo(row.raw('hidden')).value === true,
  };
}
export type CustomerDraft = ReturnType<typeof readCustomer>;
