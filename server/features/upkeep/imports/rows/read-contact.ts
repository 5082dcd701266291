import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import { emailAddresses, isEmailList } from '#shared/values/email.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { RowReader } from './row-reader.ts';

const PHONE_LABEL = /(?:phone|mobile|cell|fax|other|work|home|tel[eé]fono|tel|celular|m[oó]vil)\s?:/gi;

/** The first number of the cell, without the label that QuickBooks puts before it. */
export function readPhone(row: RowReader, field: ImportField) {
  if (row.isOwnExport) return row.line(field);
  const numbers = (row.note(field) ?? '').replace(PHONE_LABEL, '\n').split(/[\r\n;]/);
  const first = numbers.find((text) => /\d/.test(text))?.trim() ?? '';
  if (/^\d[.,]\d+e\+?\d+$/i.test(first)) throw row.problem(field, 'imports.problems.roundedNumber');
  return row.limited(field, formatPhone(first.replace(/^(\d{10,11})\.0+$/, '$1')));
}

/** The cell as it is, or just its addresses where it holds other words too. */
export function readEmail(row: RowReader, field: ImportField) {
  const text = row.line(field);
  if (text === null || isEmailList(text)) return text;
  const addresses = emailAddresses(text);
  if (addresses.length === 0) throw row.problem(field, 'validation.email');
  return addresses.join(', ');
}

type AddressFields = Record<'street' | 'city' | 'state' | 'zip', ImportField>;

/** One line, from any number of lines and columns. QuickBooks starts an address with one of the customer's `names`. */
export function readAddress(row: RowReader, { street, city, state, zip }: AddressFields, names: (string | null)[]) {
  if (row.isOwnExport) return row.line(street);
  const nameKeys = new Set(names.map((name) => nameKey(name ?? '')));
  const lines = (row.note(street) ?? '').split(/[\r\n]+/).filter((line) => !nameKeys.has(nameKey(line)));
  const region = `${row.line(state) ?? ''} ${withLeadingZeros(row.line(zip) ?? '')}`;
  const parts = [...lines, row.line(city) ?? '', region].map((part) =>
    part.replace(/\s+/g, ' ').trim().replace(/,$/, ''),
  );
  return row.limited(street, parts.filter(Boolean).join(', '));
}

/** A spreadsheet keeps the ZIP 02134 as the number 2134. */
function withLeadingZeros(typed: string) {
  const zip = typed.replace(/\.0+$/, '');
  if (/^\d{3,4}$/.test(zip)) return zip.padStart(5, '0');
  return /^\d{7,9}$/.test(zip) ? zip.padStart(9, '0').replace(/\d{4}$/, '-$&') : zip;
}
