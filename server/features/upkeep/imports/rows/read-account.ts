import { accountInput } from '#shared/schemas/records/customers.ts';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import { languages } from '#shared/texts.ts';
import { billingCycles, invoiceGroupings } from '#shared/values/account-kinds.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Reading } from '#shared/values/reading.ts';
import { readAmount } from '#server/files/spreadsheets/read-numbers.ts';
import { readPaymentMethod, readYesOrNo, vocabulary } from './read-cells.ts';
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
export function readAccount(row: RowReader) {
  const value = <Value>(field: ImportField, read: (text: string) => Reading<Value>) =>
    row.optional(() => row.value(field, read));
  return {
    termsDays: value('terms', readTerms),
    defaultPaymentMethod: value('usualPayment', readPaymentMethod),
    poRequired: value('poRequired', readYesOrNo),
    onHold: value('onHold', (text) => readFlag(text, /^(on |credit )?hold$|^suspendido$/)),
    taxExempt: value('taxExempt', (text) => readFlag(text, /^(tax )?exempt$|^exento$/)),
    taxExemptReason: row.optional(() => row.line('exemptReason')),
    billingEmails: row.optional(() => readEmail(row, 'billingEmails')),
    language: value('language', readLanguage),
    alert: row.optional(() => row.line('alert')),
    notes: row.optional(() => row.note('customerNotes')),
    billingCycle: value('billingCycle', readCycle),
    invoiceBy: value('invoiceBy', readGrouping),
    creditLimit: value('creditLimit', readAmount),
  };
}
export type AccountDraft = ReturnType<typeof readAccount>;

/** People also mark such a column by repeating its heading. */
const readFlag = (text: string, heading: RegExp): Reading<boolean> =>
  heading.test(nameKey(text)) ? { value: true } : readYesOrNo(text);

const AT_ONCE = /^((due )?(up)?on receipt|c ?o ?d|prepaid|(de |al )?contado|pago inmediato)$/;
/** `30`, `Net 30`, `30 days` or `2% 10 Net 30`, whose discount is not kept. */
const DAYS = /^(?:(?:\d[\d\s.%/,]*)?(?:neto?|n)[\s/-]?)?(-?\d+(?:[.,]\d+)?)(?: ?(?:days?|d[ií]as?))?$/i;

export function readTerms(text: string): Reading<number> {
  if (AT_ONCE.test(nameKey(text))) return { value: 0 };
  const days = DAYS.exec(text.replace(/\s+/g, ' '))?.[1]?.replace(/[.,]00?$/, '');
  const { data } = accountInput.shape.termsDays.safeParse(days);
  return data == null ? { problem: 'imports.problems.terms' } : { value: data };
}
