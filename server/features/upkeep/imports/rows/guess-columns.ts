import { translator } from '#shared/i18n.ts';
import { importFields, type ImportField, type ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { languages } from '#shared/texts.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { fieldsOfSeveralColumns, knownHeadings, rentalHeadings } from './known-headings.ts';

export const ROWS_SEARCHED = 30;
const MAX_HEADING_LENGTH = 80;

/** Equal for `Bill to 1`, `BILL_TO_2` and `billTo`. */
const headingKey = (heading: string) => plainWords(heading.slice(0, MAX_HEADING_LENGTH)).join('').replace(/\d+$/, '');

type Headings = Partial<Record<ImportField, string>>;

function spellingsOf(kind: ImportKind, known: Headings, preferred: Headings = {}) {
  return importFields[kind].map((field) => {
    const own = languages.map((language) => translator(language)(`imports.fields.${field}`));
    const others = known[field]?.split(',') ?? [];
    // Beside "Customer", a column called "Name" is the contact.
    const usual = field === 'name' ? [...others, ...own] : [...own, ...others];
    return { field, keys: [...(preferred[field]?.split(',') ?? []), ...usual].map(headingKey) };
  });
}
const spellings = {
  customers: spellingsOf('customers', knownHeadings.customers),
  jobs: spellingsOf('jobs', knownHeadings.jobs),
  invoices: spellingsOf('invoices', knownHeadings.invoices),
  boxes: spellingsOf('boxes', knownHeadings.boxes),
  rentals: spellingsOf('jobs', knownHeadings.jobs, rentalHeadings),
};

/** A list of jobs that names no service, but a day for the pickup, has a row for each rental. */
export function guessColumns(kind: ImportKind, headings: string[]) {
  const keys = headings.map(headingKey);
  const columns = matchColumns(kind, keys);
  if (kind !== 'jobs' || columns.includes('service')) return columns;
  const asRentals = matchColumns('rentals', keys);
  return asRentals.includes('pickupDate') ? asRentals : columns;
}

function matchColumns(list: keyof typeof spellings, keys: string[]) {
  const columns: (ImportField | null)[] = keys.map(() => null);
  for (const { field, keys: wanted } of spellings[list]) {
    const isFree = (key: string) => keys.some((each, index) => each === key && !columns[index]);
    const found = wanted.filter(isFree);
    const taken = field === 'phone' ? found : found.slice(0, 1);
    for (const [index, key] of keys.entries()) {
      const hasRoom = fieldsOfSeveralColumns.includes(field) || !columns.includes(field);
      if (hasRoom && taken.includes(key)) columns[index] ??= field;
    }
  }
  return columns;
}

/** The row near the top that has the most known headings, and how many it has. */
export function findHeadings(kind: ImportKind, rows: SheetRow[]) {
  const filled = (cells: string[]) => cells.filter(Boolean).length;
  const candidates = rows
    .slice(0, ROWS_SEARCHED)
    .map(({ row, cells }) => ({ row, width: filled(cells), count: guessColumns(kind, cells).filter(Boolean).length }));
  candidates.sort((first, second) => second.count - first.count || (first.count ? 0 : second.width - first.width));
  return candidates[0] ?? { row: 0, count: 0 };
}
