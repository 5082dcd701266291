// An invoice or credit note. Only what has been applied to it, and its void, are read as they are now.
import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import type { Entry } from '#shared/schemas/money/books.ts';
import { daysBetween, usDate } from '#shared/values/dates.ts';
import { formatAmount, formatCents, fromAmount, totalCents } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import type { Db } from '#server/db/connection.ts';
import type { EntryRow, ItemRow } from '#server/db/schema/books.ts';
import { findEntry, itemsOf, showEntry } from '#server/features/money/books/index.ts';
import { billToOf } from '#server/features/money/invoices/index.ts';
import { itemColumns, itemTables, type Wording } from './item-tables.ts';
import { letterheadOf, remitToOf } from './letterhead.ts';
import type { Labelled, Paper, Table, Total } from './paper.ts';
import { ticketsOf } from './tickets.ts';
import { entryName, joined } from './words.ts';

function taxTotals({ t, money }: Wording, items: ItemRow[]): Total[] {
  const lines = items.flatMap((item) => item.lines).filter(({ kind }) => kind === 'tax');
  const rates = items.flatMap((item) => item.taxes);
  const byRate = Map.groupBy(lines, ({ taxId, percent, description }) => `${taxId} ${percent} ${description}`);
  return [...byRate.values()].flatMap((same) => {
    const [first] = same;
    if (!first) return [];
    const name = first.description || t('billing.chargeKinds.tax');
    const percent = first.percent ?? rates.find(({ taxId }) => taxId === first.taxId)?.percent;
    return {
      label: percent === undefined ? name : `${name} (${formatPercent(percent)})`,
      value: money(totalCents(same)),
    };
  });
}

function totalsOf(wording: Wording, entry: EntryRow, items: ItemRow[], shown: Entry): Total[] {
  const { t, money } = wording;
  const isInvoice = entry.kind === 'invoice';
  const taxes = taxTotals(wording, items);
  const beforeTax = { label: t('papers.beforeTax'), value: money(entry.cents - entry.taxCents) };
  const applied = shown.allocations.map((allocation) => ({
    label: joined(usDate(allocation.date), entryName(t, allocation)),
    cents: fromAmount(allocation.amount),
  }));
  if (shown.cancellation) {
    const label = joined(usDate(shown.cancellation.date), t('books.kinds.void'));
    applied.push({ label, cents: Math.abs(entry.cents) - totalCents(applied) });
  }
  return [
    ...(taxes.length > 0 ? [beforeTax, ...taxes] : []),
    {
      label: t(isInvoice ? 'papers.total' : 'papers.totalCredit'),
      value: money(entry.cents),
      look: taxes.length > 0 ? 'sum' : undefined,
    },
    ...applied.map(({ label, cents }) => ({ label, value: formatCents(0 - cents) })),
    { label: t(isInvoice ? 'papers.balanceDue' : 'papers.creditLeft'), value: formatAmount(shown.open), look: 'final' },
  ];
}

/** The customer already holds an imported entry, under its own date, whatever the lock made of that. */
const dateOf = ({ date, trueDate, importId }: EntryRow) => (importId ? (trueDate ?? date) : date);

function factsOf(db: Db, t: TFunction, entry: EntryRow): Labelled[] {
  const { kind, dueDate, correctsId, importId } = entry;
  const date = dateOf(entry);
  const fact = (name: 'date' | 'terms' | 'dueDate' | 'forInvoice', value?: string | null) =>
    value ? [{ label: t(`papers.facts.${name}`), value }] : [];
  if (kind !== 'invoice') {
    return [
      ...fact('date', usDate(date)),
      ...fact('forInvoice', correctsId ? findEntry(db, correctsId)?.number : null),
    ];
  }
  const days = daysBetween(date, dueDate ?? date);
  const terms = days > 0 ? t('papers.net', { count: days }) : t('papers.onReceipt');
  return [
    ...fact('date', usDate(date)),
    ...fact('terms', importId ? null : terms),
    ...fact('dueDate', usDate(dueDate ?? date)),
  ];
}

/** An imported entry has no items: only what was open of it came in. */
const summaryTable = ({ t, money }: Wording, entry: EntryRow): Table => ({
  aside: entry.reference ? t('papers.poNumber', { number: entry.reference }) : undefined,
  columns: itemColumns(t, false),
  blocks: [[{ cells: [usDate(dateOf(entry)), t('papers.broughtForward'), money(entry.cents)] }]],
});

export function entryPaper(db: Db, entry: EntryRow, { tickets = false } = {}): Paper {
  // An imported entry's customer often gets their address, or their right name, only afterwards.
  const { language, ...recipient } = (!entry.importId && entry.billTo) || billToOf(db, entry.customerId);
  const t = translator(language);
  const isInvoice = entry.kind === 'invoice';
  const wording = { t, money: (cents: number) => formatCents(isInvoice ? cents : 0 - cents) };
  const { company, logo } = letterheadOf(db, entry.letterheadId);
  const [items, shown] = [itemsOf(db, entry), showEntry(db, entry.id)];
  const { cancellation } = shown;
  const isExempt = items.some(({ exemptCents }) => exemptCents !== 0);

  return {
    language,
    title: entryName(t, entry),
    company,
    logo,
    recipient: { ...recipient, label: t(isInvoice ? 'papers.billTo' : 'papers.customer') },
    facts: factsOf(db, t, entry),
    headline: isInvoice
      ? { label: t('papers.balanceDue'), value: formatAmount(shown.open) }
      : { label: t('papers.totalCredit'), value: formatAmount(shown.amount) },
    remitTo: isInvoice ? remitToOf(t, company) : undefined,
    voided: cancellation
      ? {
          mark: t('papers.void'),
          notice: t(isInvoice ? 'papers.invoiceVoided' : 'papers.creditVoided', { date: usDate(cancellation.date) }),
        }
      : undefined,
    tables: items.length > 0 ? itemTables(wording, items) : [summaryTable(wording, entry)],
    totals: totalsOf(wording, entry, items, shown),
    notes: [isExempt ? t('billing.exempt') : '', isInvoice ? company.note : ''].filter(Boolean),
    tickets: tickets ? ticketsOf(db, t, items) : undefined,
  };
}
