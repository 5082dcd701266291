import type { TFunction } from 'i18next';
import { usDate } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import type { Entry } from '../../../schemas/money/books.ts';
import type { Company } from '../../../schemas/platform/settings.ts';
import type { ReceiptRow } from '../../../schemas/views/receipts.ts';
import { totalCents } from '../../money/draft-bill.ts';
import { withLetterhead } from './build-receipt.ts';
import { fact, formatSchedule, money } from './rows.ts';
import type { ReceiptBill, ReceiptJob } from './sections.ts';

type PaymentFacts = {
  company: Company;
  printedAt: string;
  payment: Entry;
  isPrepayment: boolean;
  /** The job that a prepayment is for, unless that has been called off. */
  service?: ReceiptBill & { job: ReceiptJob };
};

function paymentRows(t: TFunction, payment: Entry): ReceiptRow[] {
  const { cancellation, method } = payment;
  const reversed = cancellation && t('receipts.reversed', { date: usDate(cancellation.date) });
  return [
    ...fact(t('receipts.row.name'), payment.customerName),
    ...fact(t('receipts.row.date'), usDate(payment.date)),
    ...fact(t('receipts.row.payment'), method && t(`books.methods.${method}`)),
    ...fact(t('receipts.row.reference'), payment.reference),
    ...money(t('receipts.row.received'), payment.amount, 'total'),
    ...(reversed ? [{ kind: 'notice', value: reversed } as const] : []),
  ];
}

function serviceRows(t: TFunction, { job, charges, leftCents }: NonNullable<PaymentFacts['service']>) {
  return [
    fact(t('receipts.row.job'), `#${job.id}`),
    fact(t('receipts.row.type'), t(`common.jobTypes.${job.type}`)),
    fact(t('receipts.row.size'), job.dumpsterSize === sizePlaceholders[job.type] ? null : job.dumpsterSize),
    fact(t('receipts.row.address'), job.serviceAddress),
    fact(t('receipts.row.scheduled'), formatSchedule(job, t)),
    leftCents === undefined ? [] : money(t('receipts.row.jobTotal'), toAmount(totalCents(charges))),
    money(t('receipts.row.left'), toAmount(leftCents ?? null), 'total'),
  ].flat();
}

function appliedRows(t: TFunction, { allocations, open }: Entry) {
  return [
    ...allocations.flatMap(({ kind, number, amount }) =>
      money([t(`books.kinds.${kind}`), number].filter(Boolean).join(' '), amount),
    ),
    ...(fromAmount(open) > 0 ? money(t('receipts.row.unused'), open) : []),
  ];
}

/** A prepayment's receipt names its job and no invoice, since a dispatcher may print it. */
export function buildPaymentReceipt(t: TFunction, facts: PaymentFacts) {
  const { payment, isPrepayment, service } = facts;
  return withLetterhead(t, facts, {
    title: t(isPrepayment ? 'receipts.prepaymentTitle' : 'receipts.paymentTitle'),
    copy: t('receipts.copies.customer'),
    number: `P-${payment.id}`,
    sections: [
      { title: t('receipts.section.payment'), rows: paymentRows(t, payment) },
      isPrepayment
        ? { title: t('receipts.section.service'), rows: service ? serviceRows(t, service) : [] }
        : { title: t('receipts.section.applied'), rows: appliedRows(t, payment) },
    ],
  });
}
