import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { agingBuckets } from '#shared/rules/money/aging.ts';
import { daysBetween, usDate } from '#shared/values/dates.ts';
import { formatCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { billToOf } from '#server/features/money/invoices/index.ts';
import { statementOf, type LedgerLine, type Statement } from '#server/features/money/receivables/index.ts';
import { letterheadOf, remitToOf } from './letterhead.ts';
import type { Paper, Row, Table } from './paper.ts';
import { column, entryName, joined } from './words.ts';

function activityRow(t: TFunction, line: LedgerLine): Row {
  const { date, cents, balanceCents, corrects, cause, kind, jobId } = line;
  const [charge, credit] = cents < 0 ? ['', formatCents(-cents)] : [formatCents(cents), ''];
  const corrected = corrects && (corrects.number ? entryName(t, { ...corrects, method: null }) : corrects.reference);
  return {
    cells: [usDate(date), entryName(t, line), charge, credit, formatCents(balanceCents)],
    remark: joined(
      corrected,
      cause === 'bounced' && t('books.causes.bounced'),
      kind === 'payment' && jobId !== null && t('papers.job', { id: jobId }),
    ),
  };
}

const activity = (t: TFunction, { from, openingCents, entries }: Statement): Table => ({
  title: t('papers.statement.activity'),
  columns: (['date', 'description', 'charges', 'credits', 'balance'] as const).map((name) => column(t, name)),
  blocks: [
    [{ cells: [usDate(from), t('papers.statement.opening'), '', '', formatCents(openingCents)], look: 'lead' }],
    ...entries.map((line) => [activityRow(t, line)]),
  ],
});

function openInvoices(t: TFunction, { open, asOf }: Statement): Table[] {
  const blocks = open
    .filter(({ cents }) => cents > 0)
    .map(({ date, dueDate, totalCents, cents, ...entry }): Row[] => {
      const late = dueDate < asOf ? String(daysBetween(dueDate, asOf)) : '';
      const name = entryName(t, { ...entry, method: null });
      return [{ cells: [usDate(date), name, usDate(dueDate), late, formatCents(totalCents), formatCents(cents)] }];
    });
  const columns = (['date', 'description', 'due', 'late', 'amount', 'open'] as const).map((name) => column(t, name));
  return blocks.length > 0 ? [{ title: t('papers.statement.open'), columns, blocks }] : [];
}

/** In the customer's language, and with today's names and addresses. */
export function statementPaper(context: Context, customerId: number, period: Parameters<typeof statementOf>[2]): Paper {
  const { language, ...recipient } = billToOf(context.db, customerId);
  const t = translator(language);
  const { company, logo } = letterheadOf(context.db, null);
  const statement = statementOf(context, customerId, period);
  const { aging, closingCents } = statement;
  const due = {
    label: t(closingCents < 0 ? 'papers.statement.inCredit' : 'papers.statement.amountDue'),
    value: formatCents(Math.abs(closingCents)),
  };
  const lessCredit = [
    { label: t('papers.statement.unpaid'), value: formatCents(aging.total + aging.credit) },
    { label: t('papers.statement.credit'), value: formatCents(-aging.credit) },
  ];

  return {
    language,
    title: t('papers.statement.title'),
    company,
    logo,
    recipient: { ...recipient, label: t('papers.customer') },
    facts: [
      { label: t('papers.facts.date'), value: usDate(statement.asOf) },
      { label: t('papers.statement.from'), value: usDate(statement.from) },
    ],
    headline: due,
    remitTo: remitToOf(t, company),
    tables: [activity(t, statement), ...openInvoices(t, statement)],
    strip: agingBuckets.map((bucket) => ({
      label: t(`papers.statement.aging.${bucket}`),
      value: formatCents(aging[bucket]),
    })),
    totals: [...(aging.credit > 0 ? lessCredit : []), { ...due, look: 'final' }],
    notes: [],
  };
}
