import type { DateOrder } from '#shared/schemas/upkeep/imports.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { readDate } from '#server/files/spreadsheets/read-dates.ts';
import { readSignedAmount } from '#server/files/spreadsheets/read-numbers.ts';
import { readTerms } from './read-account.ts';
import { readPhone } from './read-contact.ts';
import { readPo, readWholeReference } from './read-references.ts';
import type { RowReader } from './row-reader.ts';

const CREDIT = /^(credit( memo| note)?|(unapplied |over|pre)?payment|(nota de )?credito|pago|abono|anticipo)$/;
const NO_DEBT = /^(estimate|quote|sales order|sales receipt|presupuesto|cotizacion)$/;

/** An open invoice or, if its `cents` are negative, a credit. */
export function readInvoice(row: RowReader, { dateOrder, timeZone }: { dateOrder: DateOrder; timeZone: string }) {
  const dayOf = (field: 'date' | 'dueDate') => row.value(field, (text) => readDate(text, dateOrder, timeZone))?.day;
  const customer = row.line('customer');
  if (!customer) throw row.problem('customer', 'imports.problems.missing');
  const date = dayOf('date');
  if (!date) throw row.problem('date', 'imports.problems.missing');

  const cents = readOpenCents(row);
  const dueDate = cents > 0 ? dayOf('dueDate') : undefined;
  if (dueDate && dueDate < date) row.warn('dueDate', 'imports.warnings.dueBeforeDate');
  return {
    customer,
    phone: readPhone(row, 'phone'),
    number: readWholeReference(row, 'invoice'),
    date,
    dueDate,
    termsDays: cents > 0 && !dueDate ? row.optional(() => row.value('terms', readTerms)) : null,
    poNumber: readPo(row, 'po'),
    cents,
    type: row.line('entryType'),
    notes: row.note('notes'),
  };
}
export type InvoiceDraft = ReturnType<typeof readInvoice>;

function readOpenCents(row: RowReader) {
  const type = nameKey(row.raw('entryType'));
  if (NO_DEBT.test(type)) throw row.problem('entryType', 'imports.problems.noDebt');

  const field = row.has('openBalance') ? 'openBalance' : 'amount';
  const written = row.value(field, readSignedAmount);
  if (written === null) throw row.problem(field, 'imports.problems.missing');
  // A ledger's "Balance" is a running one, which would count every earlier row again.
  const original = readSignedAmount(row.raw('amount')).value;
  if (original && Math.abs(written) > Math.abs(original)) row.warn(field, 'imports.warnings.aboveAmount');
  const paid = field === 'amount' ? Math.abs(row.value('paid', readSignedAmount) ?? 0) : 0;
  const cents = written - Math.sign(written) * paid;
  if (written <= 0 || !CREDIT.test(type)) return cents;

  row.warn('entryType', 'imports.warnings.takenAsCredit');
  return 0 - cents;
}
