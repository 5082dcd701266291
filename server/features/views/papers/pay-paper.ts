import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { causeWords, kindName, partOf, payParts, rateWords } from '#shared/rules/money/driver-pay/line-words.ts';
import type { PayLine, PayPeriod, PaySheet } from '#shared/schemas/money/driver-pay.ts';
import type { Language } from '#shared/texts.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { letterheadOf } from './letterhead.ts';
import type { Paper, Row, Table } from './paper.ts';
import { column } from './words.ts';

function rowsOf(t: TFunction, line: PayLine): Row[] {
  const { date, jobId, kind, description, amount } = line;
  const cells = [usDate(date), String(jobId ?? ''), kindName(t, kind), rateWords(t, line), formatAmount(amount)];
  const cause = causeWords(t, line);
  return [
    { cells, remark: description },
    ...(cause ? [{ cells: ['', '', cause, '', ''], look: 'detail' } satisfies Row] : []),
  ];
}

function tablesOf(t: TFunction, { lines }: PaySheet): Table[] {
  const rate = { heading: t('driverPay.columns.rate'), width: 84, isFigure: true };
  const columns = [column(t, 'date'), column(t, 'job'), column(t, 'description'), rate, column(t, 'amount')];
  return payParts.flatMap((part) => {
    const blocks = lines.filter((line) => partOf(line) === part).map((line) => rowsOf(t, line));
    return blocks.length > 0 ? { title: t(`driverPay.figures.${part}`), columns, blocks } : [];
  });
}

/** One driver's sheet. That of the open period is marked as a draft. */
export function payPaper(db: Db, language: Language, period: PayPeriod, sheet: PaySheet): Paper {
  const t = translator(language);
  const figure = (name: (typeof payParts)[number] | 'gross') => ({
    label: t(`driverPay.figures.${name}`),
    value: formatAmount(sheet[name]),
  });
  const parts = payParts.filter((part) => sheet.lines.some((line) => partOf(line) === part));

  return {
    language,
    title: t('driverPay.paper.title'),
    ...letterheadOf(db, null),
    recipient: { label: t('driverPay.driver'), name: sheet.name, address: null },
    facts: [
      { label: t('reports.from'), value: usDate(period.from) },
      { label: t('reports.to'), value: usDate(period.to) },
      ...(sheet.payrollId ? [{ label: t('driverPay.payrollId'), value: sheet.payrollId }] : []),
    ],
    headline: figure('gross'),
    voided: period.closedAt ? undefined : { mark: t('driverPay.paper.draft'), notice: t('driverPay.paper.notClosed') },
    tables: tablesOf(t, sheet),
    totals: [...(parts.length > 1 ? parts.map(figure) : []), { ...figure('gross'), look: 'final' }],
    notes: [t('driverPay.grossOnly')],
  };
}
