import { accountInput } from '#shared/schemas/records/customers.ts';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import { languages } from '#shared/texts.ts';
import { billingCycles, invoiceGroupings } from '#shared/values/account-kinds.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Reading } from '#shared/values/reading.ts';
import { readAmount, readPaymentMethod, readYesOrNo, vocabulary } from './read-cells.ts';
import { readEmail } from './read-contact.ts';
import type { RowReader } from './row-reader.ts';

const noSuchChoice = 'imports.problems.choice';

const readLanguage = vocabulary(languages, (t, language) => t(`imports.languages.${language}`), noSuchChoice, {
  en: 'eng, en us',
  es: 'spa, esp, es us, es mx',
});
const readCycle = vocabulary(billingCycles, (t, cycle) => t(`imports.billingCycles.${cycle}`), noSuchChoice);
const readGrouping = vocabulary(invoiceGroupings, (t, each) => t(`imports.invoiceGroupings.${each}`), noSuchChoice);

/** A blank cell gives null: it says nothing, and another row of the customer may. */
export const readAccount = (row: RowReader) => ({
  termsDays: readTerms(row),
  defaultPaymentMethod: orBlank(row, 'usualPayment', readPaymentMethod),
  poRequired: row.value('poRequired', readYesOrNo),
  onHold: row.value('onHold', (text) => readFlag(text, /^(on |credit )?hold$|^suspendido$/)),
  taxExempt: row.value('taxExempt', (text) => readFlag(text, /^(tax )?exempt$|^exento$/)),
  taxExemptReason: row.line('exemptReason'),
  billingEmails: readEmail(row, 'billingEmails'),
  language: orBlank(row, 'language', readLanguage),
  // A merge joins two alerts, which may then be longer than one that is typed.
  alert: row.isOwnExport ? row.note('alert') : row.line('alert'),
  notes: row.note('customerNotes'),
  billingCycle: orBlank(row, 'billingCycle', readCycle),
  invoiceBy: orBlank(row, 'invoiceBy', readGrouping),
  creditLimit: row.value('creditLimit', readAmount),
});
export type AccountDraft = ReturnType<typeof readAccount>;

/** People also mark such a column by repeating its heading. */
const readFlag = (text: string, heading: RegExp): Reading<boolean> =>
  heading.test(nameKey(text)) ? { value: true } : readYesOrNo(text);

/** Other programs have choices that Hauldesk lacks, and that is no reason to refuse the customer. */
function orBlank<Value>(row: RowReader, field: ImportField, read: (text: string) => Reading<Value>) {
  const text = row.line(field);
  if (text === null) return null;
  const reading = read(text);
  if (!reading.problem) return reading.value;
  row.warn(field, 'imports.warnings.leftBlank');
  return null;
}

const AT_ONCE = /^((due )?(up)?on receipt|c ?o ?d|prepaid|(de |al )?contado|pago inmediato)$/;
/** `30`, `Net 30`, `30 days` or `2% 10 Net 30`, whose discount is not kept. */
const DAYS = /^(?:(?:\d[\d\s.%/,]*)?(?:neto?|n)[\s/-]?)?(-?\d+(?:[.,]\d+)?)(?: ?(?:days?|d[ií]as?))?$/i;

function readTerms(row: RowReader) {
  const text = row.line('terms');
  if (text === null) return null;
  if (AT_ONCE.test(nameKey(text))) return 0;

  const days = DAYS.exec(text)?.[1];
  if (days === undefined) {
    // "Consignment" and "15th of the month" are real terms, but no number of days.
    row.warn('terms', 'imports.warnings.leftBlank');
    return null;
  }
  const { data } = accountInput.shape.termsDays.safeParse(days.replace(/[.,]00?$/, ''));
  if (data == null) throw row.problem('terms', 'imports.problems.terms');
  return data;
}
