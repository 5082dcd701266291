import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { addFigures, figuresOf } from '#shared/rules/money/ticket-figures.ts';
import type { StatementEntry } from '#shared/schemas/money/landfill-statements.ts';
import type { Language } from '#shared/texts.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { formatPounds } from '#shared/values/weight.ts';
import type { Context } from '#server/context.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import type { disputesOf } from '#server/features/money/landfill-statements/index.ts';
import { letterheadOf } from './letterhead.ts';
import type { Column, Paper, Row } from './paper.ts';

const pounds = (lbs: number | null) => (lbs === null ? '–' : formatPounds(lbs));
const dollars = (cents: number | null) => (cents === null ? '–' : formatCents(cents));

/** It names none of our customers: the landfill needs only its own tickets. */
function disputeOf(t: TFunction, { ticket, loads, decision }: StatementEntry) {
  const [theirs, ours] = [addFigures(ticket ? [figuresOf(ticket)] : []), addFigures(loads.map(figuresOf))];
  const cents = theirs.cents === null ? 0 : theirs.cents - (ours.cents ?? 0);
  const stray = ticket?.isBilledTwice ? 'billedTwice' : 'noLoad';
  const figures = [pounds(theirs.weightLbs), pounds(ours.weightLbs), dollars(theirs.cents), dollars(ours.cents)];
  const reason = `${loads.length === 0 ? t(`landfillStatements.print.${stray}`) : ''} ${decision?.note ?? ''}`;
  const rows: Row[] = [
    {
      cells: [ticket?.date ? usDate(ticket.date) : '', ticket?.ticketNumber ?? '–', ...figures, formatCents(cents)],
      look: 'lead',
    },
    { cells: ['', reason.replace(/\s+/g, ' ').trim(), ...figures.map(() => ''), ''], look: 'detail' },
  ];
  return { rows, cents };
}

const widths = { date: 50, ticket: undefined, theirLbs: 52, ourLbs: 52, billed: 60, expected: 60, disputed: 60 };

export function disputesPaper(context: Context, language: Language, statement: ReturnType<typeof disputesOf>): Paper {
  const t = translator(language);
  const { dump, from, to, entries } = statement;
  const disputes = entries.map((entry) => disputeOf(t, entry));
  const total = { label: t('landfillStatements.print.total'), value: formatCents(totalCents(disputes)) };
  const column = (name: keyof typeof widths, isFigure = false): Column => ({
    heading: t(`landfillStatements.print.columns.${name}`),
    width: widths[name],
    isFigure,
  });
  const figureNames = ['theirLbs', 'ourLbs', 'billed', 'expected', 'disputed'] as const;

  return {
    language,
    title: t('landfillStatements.print.title'),
    ...letterheadOf(context.db, null),
    recipient: { label: t('landfillStatements.print.to'), name: dump.name, address: dump.address },
    facts: [
      { label: t('papers.facts.date'), value: usDate(todayIn(context)) },
      { label: t('landfillStatements.from'), value: usDate(from) },
      { label: t('landfillStatements.to'), value: usDate(to) },
    ],
    headline: total,
    tables: [
      {
        columns: [column('date'), column('ticket'), ...figureNames.map((name) => column(name, true))],
        blocks: disputes.map(({ rows }) => rows),
      },
    ],
    totals: [{ ...total, look: 'final' }],
    notes: [t('landfillStatements.print.request')],
  };
}
