// The office's own papers for cash: a driver's count, and the list that goes to the bank.
import type { TFunction } from 'i18next';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount, fromAmount, toAmount } from '#shared/values/money.ts';
import type { CashUp, CashUpLine } from '../../../schemas/money/cash-ups.ts';
import type { Deposit } from '../../../schemas/money/deposits.ts';
import type { Company } from '../../../schemas/platform/settings.ts';
import type { Receipt, ReceiptRow } from '../../../schemas/views/receipts.ts';
import { standingOf } from '../../money/cash-ups.ts';
import { withLetterhead } from './build-receipt.ts';
import { fact, formatInstant, money } from './rows.ts';

type Printing = { company: Company; printedAt: string };

const SIGNATURE_LINE = '_'.repeat(18);

/** Nobody is thanked for their business. */
const slip = (t: TFunction, printing: Printing, body: Omit<Receipt, 'company' | 'footer'>): Receipt => ({
  ...withLetterhead(t, printing, body),
  footer: [t('receipts.printedAt', { time: formatInstant(printing.printedAt, printing.company.timeZone) })],
});

const words = (...parts: (string | null)[]) => parts.filter(Boolean).join(' ');

const paperRows = (t: TFunction, { payer, reference, method, amount }: Deposit['lines'][number]) =>
  money(words(reference && `#${reference.replace(/^#/, '')}`, payer) || t(`books.methods.${method}`), amount);

function lineRows(t: TFunction, { jobId, customerName, expected, reported }: CashUpLine): ReceiptRow[] {
  const rows = money(jobId ? words(`#${jobId}`, customerName) : t('cashUps.lostJob'), reported);
  if (expected === null || expected === reported) return rows;
  return [...rows, { kind: 'detail', value: `${t('cashUps.expected')}: ${formatAmount(expected)}` }];
}

export function buildCashUpSlip(t: TFunction, printing: Printing, cashUp: CashUp) {
  const overCents = fromAmount(cashUp.overShort);
  const totals = [
    fact(t('cashUps.driver'), cashUp.driverName),
    fact(t('cashUps.countedBy'), cashUp.createdByName),
    money(t('cashUps.expected'), cashUp.expected),
    money(t('cashUps.reported'), cashUp.reported),
    money(t('cashUps.counted'), cashUp.counted),
    money(t(`cashUps.standings.${standingOf(overCents)}`), toAmount(Math.abs(overCents)), 'total'),
    fact(t('cashUps.note'), cashUp.note),
  ];
  return slip(t, printing, {
    title: t('cashUps.numbered', { id: cashUp.id }),
    copy: usDate(cashUp.date),
    number: `CU-${cashUp.id}`,
    sections: [
      { title: t('cashUps.slip.totals'), rows: totals.flat() },
      { title: t('cashUps.reported'), rows: cashUp.lines.flatMap((line) => lineRows(t, line)) },
      {
        title: t('cashUps.counted'),
        rows: [
          ...money(t('books.methods.cash'), cashUp.cash),
          ...cashUp.checks.flatMap((check) => paperRows(t, { ...check, method: 'check' })),
        ],
      },
      {
        title: t('cashUps.slip.signatures'),
        rows: [...fact(t('cashUps.driver'), SIGNATURE_LINE), ...fact(t('cashUps.slip.office'), SIGNATURE_LINE)],
      },
    ],
  });
}

export function buildDepositList(t: TFunction, printing: Printing, deposit: Deposit) {
  const cash = deposit.lines.find(({ method }) => method === 'cash');
  const papers = deposit.lines.filter((line) => line !== cash);
  const papersTitle = t(deposit.kind === 'cash' ? 'deposits.checksCounted' : 'deposits.itemsCounted', {
    total: papers.length,
  });
  const papersCents = papers.reduce((sum, { amount }) => sum + fromAmount(amount), 0);
  const feeCents = fromAmount(deposit.fee);
  const totals = [
    money(t('books.methods.cash'), cash?.amount),
    money(papersTitle, papers.length > 0 ? toAmount(papersCents) : null),
    money(t('deposits.fee'), feeCents > 0 ? toAmount(-feeCents) : null),
    money(t('deposits.total'), deposit.total, 'total'),
    fact(t('cashUps.note'), deposit.note),
  ];
  return slip(t, printing, {
    title: t('deposits.numbered', { id: deposit.id }),
    copy: usDate(deposit.date),
    number: `D-${deposit.id}`,
    sections: [
      { title: t(`deposits.kinds.${deposit.kind}`), rows: totals.flat() },
      { title: papersTitle, rows: papers.flatMap((line) => paperRows(t, line)) },
    ],
  });
}
