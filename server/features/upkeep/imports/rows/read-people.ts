import { limits } from '#shared/limits.ts';
import { contactInput, type ContactInput } from '#shared/schemas/records/customers.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { readListCell } from '#server/files/spreadsheets/list-cell.ts';
import { readEmail, readPhone } from './read-contact.ts';
import type { RowReader } from './row-reader.ts';

const PARTS_OF_A_CONTACT = 4;

/** A row's contacts: one in columns of its own, and any number in one cell, as an export has them. */
export const readPeople = (row: RowReader, customerName: string) => [
  ...(row.optional(() => inColumns(row, customerName)) ?? []),
  ...(row.optional(() => inOneCell(row)) ?? []),
];

function inColumns(row: RowReader, customerName: string): ContactInput[] {
  const name = row.line('contactName') ?? customerName;
  const phone = row.optional(() => readPhone(row, 'contactPhone'));
  const email = row.optional(() => readEmail(row, 'contactEmail'));
  // QuickBooks names a homeowner as their own contact.
  const isThemselves = [customerName, ...customerName.split(':')].map(nameKey).includes(nameKey(name));
  if (isThemselves && !phone && !email) return [];
  return [{ name, role: row.line('contactRole'), phone, email }];
}

function inOneCell(row: RowReader) {
  const cell = row.raw('contacts');
  const records = cell ? readListCell(cell) : [];
  if (!records) throw row.problem('contacts', 'imports.problems.contacts');
  if (records.length > limits.listRows) throw row.problem('contacts', 'validation.tooMany', { limit: limits.listRows });

  return records.map((parts) => {
    const [name, role, phone, email] = parts;
    const { data } = contactInput.safeParse({ name, role, phone, email });
    if (!data || parts.length > PARTS_OF_A_CONTACT) throw row.problem('contacts', 'imports.problems.contacts');
    return data;
  });
}
